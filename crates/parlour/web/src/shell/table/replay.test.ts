import { expect, test } from 'vitest';
import { entries, pageOf } from '../../api/fakes';
import { pageAt } from './replay.svelte';

const frames = [
  pageOf(1, { table: { title: 'first' }, log: entries(1) }),
  pageOf(2, { log: entries(2, 3), prompt: { id: 1, text: 'Move.' }, undo: true }),
  pageOf(3, { table: { title: 'second' }, log: entries(4) }),
];

test('a replayed page has the log and seats of its moment, and asks nothing', () => {
  const page = { version: 2, table: { title: 'first' }, log: entries(1, 2, 3), prompt: null, undo: false };
  expect(pageAt(frames, 1)).toMatchObject(page);
  expect(pageAt(frames, 2).table.title).toBe('second');
  expect(pageAt([], 0)).toBeNull();
});
