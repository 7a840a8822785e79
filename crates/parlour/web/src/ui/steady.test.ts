import { expect, test } from 'vitest';
import { steady } from './steady.svelte';

test('a steady value is the same object until something in it differs', () => {
  let data: unknown = { cards: [{ place: 'palace' }] };
  const read = steady(() => structuredClone(data));
  const first = read();
  expect(read()).toBe(first);
  for (data of [{ cards: [{ place: 'fort' }] }, { cards: [{ place: 'fort', ghost: true }] }, { cards: [] }, null]) {
    expect(read()).toEqual(data);
  }
});
