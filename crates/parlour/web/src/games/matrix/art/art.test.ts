import { expect, test } from 'vitest';
import { picture } from './picture';
import { PORTRAIT_KEYS } from './portrait/looks';

const drawn = (art: string | null, name = '') => JSON.stringify(picture({ kind: 'character', art, name }));

test('each of the twenty has a portrait of their own', () => {
  expect(new Set(PORTRAIT_KEYS.map((key) => drawn(key))).size).toBe(20);
});

test('a character with no art keeps one face, made from the name', () => {
  expect(drawn(null, 'The Mayor')).toBe(drawn(null, 'The Mayor'));
  expect(drawn(null, 'The Mayor')).not.toBe(drawn(null, 'The Miller'));
});

test('an art key that names no drawing counts as no art', () => {
  expect(drawn('constructor', 'The Mayor')).toBe(drawn(null, 'The Mayor'));
  expect(picture({ kind: 'treasure', art: 'toString' })).toEqual(picture({ kind: 'treasure' }));
});
