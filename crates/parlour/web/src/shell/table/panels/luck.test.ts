import { expect, test } from 'vitest';
import { verdict } from './luck';

test.each([
  [181, 'about average'],
  [160, 'a little low'],
  [200, 'unusually high'],
])('fifty dice that come to %i are "%s"', (total, words) => {
  expect(verdict({ team: 'toys', thrown: 50, total, expected: 175, variance: (50 * 35) / 12 })).toBe(words);
});
