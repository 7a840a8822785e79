import { expect, test } from 'vitest';
import { boardOf, gridOf, painted, resized } from '../games/nutcracker/editor/grid';
import type { MatrixDraft } from './draft';
import { chartOf, imageOf } from '../games/matrix/editor/chart';
import { withoutEntry, withSidesAsFactions } from '../games/matrix/editor/lists';
import { isWithin, parsePath, pathText, withValue } from './path';

const matrix = (fields: object) => ({ game: 'matrix', title: 'Inn', ...fields }) as MatrixDraft;

test('a path is written as the server writes it', () => {
  expect(pathText(parsePath('factions[10].objectives[0].when'))).toBe('factions[10].objectives[0].when');
  expect(['places[1].name', 'places[1]', 'places[10]'].map((at) => isWithin(at, 'places[1]'))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a change leaves the old draft as it was', () => {
  const old = { places: [{ name: 'A', inside: 'B' }] };
  expect(withValue(old, ['places', 0, 'inside'], undefined)).toStrictEqual({ places: [{ name: 'A' }] });
  expect(old.places[0]?.inside).toBe('B');
});

test('removing a place removes each mention of it, and nothing else of that name', () => {
  const characters = [{ name: 'Inn', place: 'Inn', admitted: ['Inn', 'Yard'] }];
  const draft = matrix({ places: [{ name: 'Inn' }, { name: 'Yard', inside: 'Inn' }], characters });
  expect(withoutEntry(draft, 'places', 0)).toEqual(
    matrix({ places: [{ name: 'Yard' }], characters: [{ name: 'Inn', admitted: ['Yard'] }] }),
  );
});

test('sides that become factions take their characters with them', () => {
  const sides = [{ name: 'Egypt', brief: 'Downstream.' }, { name: 'Sudan' }];
  const draft = matrix({ sides, players: 4, characters: [{ name: 'Ada', side: 'Sudan' }, { name: 'Bo' }] });
  expect(withSidesAsFactions(draft)).toEqual(
    matrix({ factions: sides, characters: [{ name: 'Ada', faction: 'Sudan' }, { name: 'Bo' }] }),
  );
});

test('places inside themselves are still drawn', () => {
  const places = ['B', 'A', 'A'].map((inside, n) => ({ name: 'ABC'[n], inside }));
  expect(chartOf(matrix({ places })).places.map(({ parent }) => parent)).toEqual([null, null, 'places[0]']);
});

test('a picture is never fetched or run', () => {
  expect(['api/health', 'data:image/svg+xml;base64,AA=='].map(imageOf)).toEqual([null, null]);
});

test('Clara moves when she is painted, and resizing keeps the edges', () => {
  const grid = gridOf('. D .\n. . .\nC # .\nT B P\n');
  expect(boardOf(resized(painted(grid, 2, 2, 'C'), -1))).toBe('. D .\n. # C\nT B P\n');
  expect(boardOf(resized(grid, 1))).toBe('. D .\n. . .\n. . .\nC # .\nT B P\n');
});
