import { describe, expect, test } from 'vitest';
import { cellOf, centredOn, contains, fit, framed, planOf, spotOf, TARGET } from './camera';

const salon = { width: 10, height: 6, doors: [4, 5].map((column) => ({ column, row: 5 })) };
const ballroom = { width: 40, height: 40, doors: [{ column: 0, row: 20 }] };

describe('fitting the board', () => {
  test('a phone turns it upright, whole, with finger-sized squares', () => {
    const { plan, size, pans } = fit(salon, 360, 470);
    expect([plan.upright, plan.wall, pans]).toEqual([true, 'right', false]);
    expect(size).toBeGreaterThanOrEqual(TARGET);
  });

  test('a tablet leaves the Kitchen at the top, behind its doors', () => {
    const { plan } = fit(salon, 760, 600);
    expect(plan.kitchen).toEqual({ x: 3, y: -1, width: 4, height: 1 });
  });

  test('a large board pans, never past its edges, and can centre any cell', () => {
    const view = fit(ballroom, 360, 470);
    expect([view.pans, view.size, view.plan.wall]).toEqual([true, TARGET, 'left']);
    expect(framed(view, { x: -9, y: 99 })).toEqual({ x: -1, y: 31, width: 8, height: 9 });
    for (const cell of [
      { x: -1, y: 19 },
      { x: 39, y: 39 },
      { x: 17, y: 0 },
    ]) {
      expect(contains(framed(view, centredOn(view, cell)), cell)).toBe(true);
    }
  });

  test.each([false, true])('every square has a cell of its own (upright: %s)', (upright) => {
    const plan = planOf(salon, upright);
    for (let i = 0; i < 60; i++) {
      const square = { column: i % 10, row: Math.floor(i / 10) };
      expect(spotOf(plan, cellOf(plan, square))).toEqual(square);
    }
    expect(spotOf(plan, plan.kitchen)).toBeUndefined();
  });
});
