import { describe, expect, test } from 'vitest';
import { noOffers, salon } from '../fixtures';
import { sceneOf } from '../scene';
import { trayFor } from './diceTray';
import { actionOf, around, closeOn, closeOnFight, holds, pointOf, quietCorner } from './lens';
import { routeHome } from './route';

const phone = { width: 352, height: 468 };
const wide = { x: 0, y: 0, width: 7, height: 10, size: 46 };
const cells = Array.from({ length: 60 }, (_, n) => ({ x: n % 6, y: Math.floor(n / 6) }));

describe('the close view', () => {
  test('enlarges a battle that is all in one corner, and leaves a spread one alone', () => {
    const corner = [
      { x: 0, y: 2 },
      { x: 3, y: 6 },
    ];
    const lens = closeOn(around(corner, wide), wide, phone);
    expect(lens.size).toBeGreaterThan(wide.size * 1.5);
    expect(corner.every((cell) => holds(lens, cell))).toBe(true);
    expect(
      closeOn(
        around(
          [
            { x: 0, y: 0 },
            { x: 5, y: 8 },
          ],
          wide,
        ),
        wide,
        phone,
      ),
    ).toBe(wide);
  });

  test('keeps every square that may be tapped, and of the reserves only the seat’s own', () => {
    const stack = { from: 'd2', part: 'clara' as const, figures: [0], later: false };
    const view = salon(
      [
        ['soldiers', 'box'],
        ['mice', 'kitchen'],
      ],
      { box_open: true, offers: { ...noOffers, stacks: [{ ...stack, to: [['b4', 1]] }] } },
    );
    expect(new Set(actionOf(view, sceneOf(view)))).toEqual(new Set(['d2', 'e2', 'box', 'b4']));
  });

  test('puts its notices in a corner where nobody stands', () => {
    expect(
      quietCorner(
        [
          { x: 1, y: 0 },
          { x: 5, y: 0 },
          { x: 6, y: 9 },
        ],
        wide,
      ),
    ).toEqual({ x: 0, y: 1 });
  });

  test.each([1, 4, 8])(
    'on a phone, %i throws lie on the screen, clear of any fight, with dice of 28 pixels or more',
    (count) => {
      for (const cell of cells) {
        const lens = closeOnFight(cell, wide, wide, phone);
        const [middle, half] = [pointOf(cell, lens, phone), lens.size / 2];
        const { x, y, width, height, unit } = trayFor(count, middle, lens.size, phone);
        expect(holds(lens, cell)).toBe(true);
        expect(x >= 0 && y >= 0 && x + width <= phone.width && y + height <= phone.height).toBe(true);
        const gap = Math.max(x - middle.x, middle.x - x - width, y - middle.y, middle.y - y - height);
        expect(gap).toBeGreaterThanOrEqual(half);
        expect(unit * 0.7).toBeGreaterThanOrEqual(28);
      }
    },
  );
});

test('Clara’s route is a shortest one, round the presents, and ends in the Kitchen', () => {
  expect(routeHome(salon([]), 'b3')).toEqual(['b3', 'b4', 'c5', 'd5', 'e6', 'kitchen']);
  expect(routeHome(salon([]), 'f6')).toEqual(['f6', 'kitchen']);
});
