import { describe, expect, test } from 'vitest';
import type { Condition, Part } from '../../../generated/nutcracker';
import { salon } from '../fixtures';
import { sceneOf } from '../scene';
import { planOf } from './camera';
import { cast } from './cast';
import { arrange } from './crowd';
import { floorOf, nameOf, Places, spotNamed } from './places';

const many = (count: number, part: Part, at: string, condition?: Condition) =>
  Array.from({ length: count }, (): [Part, string, Condition?] => [part, at, condition]);

function staged(troops: [Part, string, Condition?][], free: number[] = [], abreast = 4) {
  const view = salon(troops);
  const places = new Places(planOf(floorOf(view.board), false), view.board);
  return cast(places, sceneOf(view).pieces, new Set(free), abreast);
}

describe('standing the figures', () => {
  test('in the worst crush, each kind and state is seen apart and inside its square', () => {
    const states = ['ready', 'feasting', 'rallied', 'fleeing', 'stunned'] as const;
    const { stands, tallies } = staged([
      ...many(8, 'soldiers', 'a6'),
      ...many(2, 'soldiers', 'a6', 'fallen'),
      ...states.flatMap((state) => many(2, 'mice', 'a6', state)),
    ]);
    const seen = stands.filter(({ piece, seen }) => seen && piece.at === 'a6');
    expect(new Set(seen.map(({ piece }) => piece.kind + piece.pose)).size).toBe(7);
    expect(new Set(seen.map(({ x, y }) => `${x} ${y}`)).size).toBe(7);
    expect(seen.every(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1)).toBe(true);
    expect(tallies.map(({ toys, footing, count }) => `${count} ${toys ? 'Toys' : 'Mice'} ${footing}`)).toEqual([
      '8 Toys standing',
      '2 Toys down',
      '6 Mice standing',
      '2 Mice down',
      '2 Mice fleeing',
    ]);
  });

  test('Clara is the largest in any crowd, and no smaller than three quarters of a square beside one leader', () => {
    const troops = [...many(4, 'mice', 'd2'), ...many(1, 'soldiers', 'd2'), ...many(3, 'soldiers', 'd2', 'fallen')];
    const [clara, ...others] = staged([['king', 'd2'], ...troops]).stands.filter(({ piece }) => piece.at === 'd2');
    expect(clara.scale).toBeGreaterThan(0.75);
    expect(others.filter(({ scale }) => scale >= clara.scale).map(({ piece }) => piece.kind)).toEqual(['king']);
  });

  test('a small square draws one group of each side and the fallen Toys, and counts the rest with none over another', () => {
    const mice = (['ready', 'feasting', 'fleeing', 'stunned'] as const).flatMap((state) =>
      many(2, 'mice', 'a6', state),
    );
    const { stands, tallies } = staged(
      [...many(3, 'soldiers', 'a6'), ...many(2, 'soldiers', 'a6', 'fallen'), ...mice],
      [],
      2,
    );
    const seen = stands.filter(({ piece, seen }) => seen && piece.at === 'a6');
    expect(seen.map(({ piece }) => `${piece.kind} ${piece.pose}`)).toEqual([
      'soldiers ready',
      'soldiers fallen',
      'mice feasting',
    ]);
    expect(tallies.map(({ count }) => count)).toEqual([3, 2, 4, 2, 2]);
    expect(new Set(tallies.map(({ x }) => x)).size).toBe(2);
    expect(new Set(tallies.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
  });

  test('caged beside the King and his Mice, Clara is larger than a square and stands before him', () => {
    const view = salon(many(4, 'mice', 'd2'), { clara: 'captive' });
    view.figures[2].at = 'd2';
    const here = sceneOf(view).pieces.filter(({ at }) => at === 'd2');
    const { stands } = arrange(here, new Set(), 2);
    const [clara, king] = ['clara', 'king'].map((kind) => stands.filter(({ piece }) => piece.kind === kind)[0]);
    expect(clara.scale).toBeGreaterThan(1);
    expect(king).toMatchObject({ seen: true });
    expect(king.scale).toBeGreaterThan(0.7);
    expect(king.y).toBeLessThan(clara.y);
  });

  test('those who are down lie small at the feet of those who stand', () => {
    const { stands } = staged([...many(2, 'soldiers', 'a6', 'fallen'), ...many(3, 'mice', 'a6')]);
    const [fallen, mouse] = stands.filter(({ piece, seen }) => seen && piece.at === 'a6');
    expect([fallen.piece.pose, mouse.piece.pose]).toEqual(['fallen', 'ready']);
    expect(fallen.scale).toBeLessThan(mouse.scale);
    expect(fallen.y).toBeGreaterThan(mouse.y + mouse.scale / 3);
  });

  test('a fallen Prince lies clear of the King who stands with him', () => {
    const view = salon(many(3, 'mice', 'c3'));
    Object.assign(view.figures[1], { at: 'c3', condition: 'fallen' });
    view.figures[2].at = 'c3';
    const here = sceneOf(view).pieces.filter(({ at }) => at === 'c3');
    const { stands } = arrange(here, new Set(), 4);
    const [prince, king] = ['prince', 'king'].map((kind) => stands.filter(({ piece }) => piece.kind === kind)[0]);
    // He is drawn lying in the lower half of his frame.
    const middle = prince.y + prince.scale / 4;
    expect(middle).toBeGreaterThan(0.1);
    expect(middle).toBeLessThan(king.y - king.scale / 2);
  });

  test('a stack says how many can still move, and shows them first', () => {
    const { stands, tallies } = staged(many(6, 'mice', 'c3'), [7, 8]);
    expect(tallies).toMatchObject([{ count: 6, free: 2 }]);
    expect([7, 8].map((id) => stands.find(({ piece }) => piece.id === id)?.seen)).toEqual([true, true]);
  });

  test('the Kitchen and the box each have one number for their crowd', () => {
    const { tallies } = staged([...many(20, 'soldiers', 'box'), ...many(25, 'mice', 'kitchen')]);
    expect(tallies.map(({ count }) => count).sort()).toEqual([20, 25]);
  });

  test('a figure that is gone is not drawn', () => {
    const { stands } = staged(many(1, 'mice', 'kitchen', 'gone'));
    expect(stands.some(({ piece }) => piece.kind === 'mice')).toBe(false);
  });
});

test.each([
  ['a1', 0, 0],
  ['z12', 25, 11],
  ['aa1', 26, 0],
  ['an40', 39, 39],
])('%s is column %i, row %i', (name, column, row) => {
  expect(spotNamed(name)).toEqual({ column, row });
  expect(nameOf({ column, row })).toBe(name);
});
