import { expect, test } from 'vitest';
import type { MatrixDraft } from '../draft';
import { chartOf, imageOf } from './chart';
import { withoutEntry, withSidesAsFactions } from './lists';

const matrix = (fields: object) => ({ game: 'matrix', title: 'Inn', ...fields }) as MatrixDraft;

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
