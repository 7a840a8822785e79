import { expect, test } from 'vitest';
import { isWithin, parsePath, pathText, withValue } from './path';

test('a path is written as the server writes it', () => {
  expect(pathText(parsePath('factions[10].objectives[0].when'))).toBe('factions[10].objectives[0].when');
  expect(['places[1].name', 'places[1]', 'places[10]'].map((at) => isWithin(at, 'places[1]'))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a change leaves the old draft as it was', () => {
  const old = { places: [{ name: 'A', inside: 'B' }] };
  expect(withValue(old, ['places', 0, 'inside'], undefined)).toStrictEqual({ places: [{ name: 'A' }] });
  expect(old.places[0]?.inside).toBe('B');
});
