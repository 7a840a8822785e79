import { expect, test } from 'vitest';
import type { Chart, Field } from '../piece';
import { arrange } from './arrange';

test('counters that are sent to a region stand inside it', () => {
  // Its name is written at its western edge, so the nearest free spots are mostly outside.
  const outline = [[50, 40], [90, 40], [90, 60], [50, 60]]; // prettier-ignore
  const field = { regions: [{ place: 'coast', outline }] } as Field;
  const chart = {
    places: [{ id: 'coast', name: 'Coast', position: [52, 43] }],
    pieces: ['a', 'b', 'c', 'd'].map((key) => ({ key, name: key, place: 'coast' })),
  } as Chart;
  for (const { box } of arrange(chart, field, { w: 1000, h: 1000 }, 30).tokens) {
    expect(box.x + 15).toBeGreaterThan(500);
    expect(box.y + 15).toBeGreaterThan(400);
  }
});
