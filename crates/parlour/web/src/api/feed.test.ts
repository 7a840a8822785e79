import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { entries, fakeBrowser, FakeSocket, pageOf } from './fakes';
import { Feed } from './feed.svelte';
import { TableApi } from './table';

const table = { title: 'A battle' };
let feed, news;

const ids = () => feed.shown.log.map((entry) => entry.id);

async function push(message) {
  FakeSocket.latest.push(message);
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(async () => {
  vi.useFakeTimers();
  fakeBrowser();
  const api = new TableApi('t', 'secret');
  api.log = async (before, limit) => {
    const older = Array.from({ length: before - 1 }, (_, n) => n + 1);
    return { ok: true, value: { log: entries(...older.slice(-limit)) } };
  };
  news = vi.fn();
  feed = new Feed(api, { news });
  await push(pageOf(4, { table, log: entries(3, 4), prompt: { id: 7, text: 'Move.' } }));
});

afterEach(() => feed.close());

test('a push adds only its new entries, and keeps the table', async () => {
  await push(pageOf(5, { log: entries(4, 5) }));
  expect(ids()).toEqual([3, 4, 5]);
  expect(feed.shown.table).toEqual(table);
  expect(news.mock.calls).toEqual([[entries(5)]]);
});

test('a long gap in the log is filled, and later pushes wait their turn', async () => {
  FakeSocket.latest.push(pageOf(500, { log: entries(500) }));
  await push(pageOf(501, { log: entries(501) }));
  expect(ids()).toEqual(Array.from({ length: 499 }, (_, n) => n + 3));
  expect(feed.shown.version).toBe(501);
});

test('older entries are added once, however often they are asked for', async () => {
  await Promise.all([feed.earlier(), feed.earlier()]);
  expect(ids()).toEqual([1, 2, 3, 4]);
});

test('a server restored to an earlier point replaces the log', async () => {
  await push(pageOf(2, { table, log: entries(1, 2) }));
  expect(ids()).toEqual([1, 2]);
});

test('a double tap sends once, with fresh randomness, and resolves after the page', async () => {
  const answers = Promise.all([feed.act({ type: 'finish' }), feed.act({ type: 'finish' })]);
  expect(FakeSocket.latest.sent).toHaveLength(1);
  const { key, prompt, entropy } = JSON.parse(FakeSocket.latest.sent[0]);
  expect([prompt, feed.busy]).toEqual([7, true]);
  expect(entropy).toMatch(/^[0-9a-f]{32}$/);
  expect(entropy).not.toBe(key);
  FakeSocket.latest.push(pageOf(9, { log: entries(9) }));
  FakeSocket.latest.push({ done: key });
  await answers;
  expect([feed.shown.version, feed.busy]).toEqual([9, false]);
});
