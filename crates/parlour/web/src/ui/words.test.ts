import { expect, test } from 'vitest';
import { ago, duration, listed, timeLeft } from './words';

test('only the first title in a list keeps its capital article', () => {
  expect(listed(['The King', 'Theo', 'The Mice'])).toBe('The King, Theo and the Mice');
});

test('times are told in the unit that suits them', () => {
  expect([60, 90, 7200, 86_400].map(duration)).toEqual(['1 minute', '90 seconds', '2 hours', '1 day']);
  expect([-5, 64_100, 5_400_000, 259_200_000].map(timeLeft)).toEqual(['0:00', '1:05', '1 hour', '3 days']);
  expect([59_000, 60_000, 180_000_000].map(ago)).toEqual(['just now', '1 minute ago', '2 days ago']);
});
