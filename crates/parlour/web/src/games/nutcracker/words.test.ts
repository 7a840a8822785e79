import { expect, test } from 'vitest';
import { salon } from './fixtures';
import { sceneOf } from './scene';
import { describe, percent, say } from './words';

const view = salon([
  ['mice', 'e6'],
  ['mice', 'e6'],
  ['soldiers', 'e6', 'fallen'],
]);

test('names take a capital only at the start of a sentence, and stay text', () => {
  const names = { ...view.names, clara: '{king} $&' };
  expect(say(names, '{king} wants {clara}. {prince} says no.')).toBe('The King wants {king} $&. The Prince says no.');
});

test('a chance is never rounded to impossible or certain', () => {
  expect([0, 0.001, 1 / 3, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '33%', '>99%', '100%']);
});

test('a square tells a screen reader who is there, how they are, and who can move', () => {
  const here = sceneOf(view).pieces.filter(({ at }) => at === 'e6');
  expect(describe(view, 'e6', here, new Set([3]))).toBe('e6: door, 1 Soldier fallen, 2 Mice (1 can move)');
});
