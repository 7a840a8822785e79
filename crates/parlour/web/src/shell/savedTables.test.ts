import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from '../api/fakes';
import { load, save } from '../api/storage';
import { acceptLink, find, forget, savedTables, tabSeat } from './savedTables';

beforeEach(() => void fakeBrowser());

test('each link adds its seat once, and this tab shows the latest', async () => {
  for (const token of ['a', 'b', 'a']) await acceptLink('t', token, 'join');
  expect(find('t').tokens).toEqual(['a', 'b']);
  expect(tabSeat.get('t')).toBe('a');
});

test('a host’s link replaces the one before only if it works', async () => {
  vi.stubGlobal('fetch', async (_, { headers }) =>
    headers.Authorization === 'Bearer stale' ? Response.json({ error: 'No.' }, { status: 401 }) : Response.json({}),
  );
  await acceptLink('t', 'first', 'host');
  await acceptLink('t', 'stale', 'host');
  expect(find('t').host).toBe('first');
  await acceptLink('t', 'second', 'host');
  expect(find('t').host).toBe('second');
});

test('forgetting a table removes its drafts and nothing of any other', async () => {
  for (const id of ['t', 'two']) {
    await acceptLink(id, 'a', 'join');
    save(`draft:table:${id}:1`, 'words');
  }
  forget('t');
  expect(savedTables().map((saved) => saved.id)).toEqual(['two']);
  expect([load('draft:table:t:1', null), load('draft:table:two:1', null)]).toEqual([null, 'words']);
});

test('servers under two paths keep separate lists', async () => {
  await acceptLink('t', 'a', 'join');
  vi.stubGlobal('location', new URL('http://club.test/other/'));
  expect(savedTables()).toEqual([]);
});

test.each(['{', '7', '[null, {"id": "t"}]'])('the damaged list %s reads as empty', (text) => {
  localStorage.setItem('parlour:/games/:tables', text);
  expect(savedTables()).toEqual([]);
});

test('with storage switched off, a link still works until the page closes', async () => {
  vi.stubGlobal('localStorage', undefined);
  await acceptLink('t', 'a', 'join');
  expect(find('t').tokens).toEqual(['a']);
});
