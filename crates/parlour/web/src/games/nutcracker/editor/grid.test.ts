import { expect, test } from 'vitest';
import { boardOf, gridOf, painted, resized } from './grid';

test('Clara moves when she is painted, and resizing keeps the edges', () => {
  const grid = gridOf('. D .\n. . .\nC # .\nT B P\n');
  expect(boardOf(resized(painted(grid, 2, 2, 'C'), -1))).toBe('. D .\n. # C\nT B P\n');
  expect(boardOf(resized(grid, 1))).toBe('. D .\n. . .\n. . .\nC # .\nT B P\n');
});
