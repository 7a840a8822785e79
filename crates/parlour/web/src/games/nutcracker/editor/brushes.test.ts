import { expect, test } from 'vitest';
import type { BattleDraft } from '../draft';
import { salon } from '../fixtures';
import { listing, squaresIn } from './areas';
import { brushed, stretched } from './brushes';
import { renamed } from './lists';
import { sketchOfDraft } from './sketch';

const ground = { picture: 'rug', going: 'slow', cover: 0, screen: false } as const;
const draft: BattleDraft = {
  game: 'nutcracker',
  title: 'A trial',
  blurb: '',
  board: '. . . D\n. . . .\n. . . .\nG . . .\n',
  presents: 0,
  forces: { soldiers: 3, mice: 0, cannon: true },
  names: salon([]).names,
  settings: {},
  kinds: [{ name: 'Hussar', plural: '', side: 'toys', move: 2, range: 0, strike: 0 }],
  terrain: [
    { ...ground, name: 'the rug', at: 'a3-b4' },
    { ...ground, name: 'the mat', at: 'd1' },
  ],
  figures: [{ who: 'hussars', at: 'b1 box', count: 2, start: 'ready' }],
};
const areas = ({ terrain = [], figures = [] }: BattleDraft): string[] => [...terrain, ...figures].map(({ at }) => at);

test('a list of squares is read in any order or case, and written back in blocks', () => {
  expect(squaresIn('B2-a1, kitchen zz9 a1')).toEqual(['a1', 'b1', 'a2', 'b2']);
  expect(listing('kitchen a9', squaresIn('a1 b1 a2 b2 a3 d4'))).toBe('a1-b2 a3 d4 kitchen');
});

test('painting terrain takes the square from other terrain, and the floor takes it from all', () => {
  const spot = { column: 1, row: 2 };
  expect(areas(brushed(draft, { list: 'terrain', index: 1 }, spot))).toEqual(['a3-a4 b4', 'd1 b3', 'b1 box']);
  expect(areas(brushed(draft, { mark: '.' }, { column: 1, row: 0 }))).toEqual(['a3-b4', 'd1', 'box']);
});

test('what lies beyond a new or lost line of squares moves with the board', () => {
  expect(areas(stretched(draft, 'row', 1))).toEqual(['a4-b5', 'd1', 'b1 box']);
  expect(areas(stretched(draft, 'row', -1))).toEqual(['a2-b3', 'd1', 'b1 box']);
  expect(areas(stretched(draft, 'column', 1))).toEqual(['a3-b4', 'e1', 'b1 box']);
  expect(areas(stretched(draft, 'column', -1))).toEqual(['a3-b4', 'c1', 'b1 box']);
});

test('figures follow their kind to a new name, and a cannon is sketched with its crew', () => {
  const { pieces } = sketchOfDraft(renamed(draft, 'kinds', 0, 'Lancer'));
  const named = pieces.map(({ at, kind, troop }) => `${at} ${troop?.name ?? kind}`);
  expect(named).toEqual(['a1 cannon', ...Array(3).fill('a1 soldiers'), 'b1 Lancer', 'b1 Lancer']);
});
