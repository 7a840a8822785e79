import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { load, save } from '../api/storage';
import type { Draft } from './draft';
import { Keeper } from './keeper.svelte';
import { keepDraft, savedDraft, savedDrafts } from './savedDrafts';

vi.stubGlobal('location', { pathname: '/' });
afterEach(() => vi.restoreAllMocks());

const titled = (title: string) => ({ game: 'matrix', title }) as Draft;
const titleOf = async (id: string) => (await savedDraft(id))?.draft.title;

async function open(id: string): Promise<Keeper> {
  const saved = await savedDraft(id);
  if (!saved) throw new Error(`no draft ${id}`);
  return new Keeper(saved);
}

async function type(tab: Keeper, ...titles: string[]): Promise<void> {
  titles.forEach((title) => tab.keep(titled(title)));
  expect(tab.state).toBe('saving');
  await tab.idle;
}

function fillStorage(): void {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
}

test('a tab that missed another’s work keeps its own as a copy, and neither is lost', async () => {
  await keepDraft('a', titled('Inn'), 0);
  const [older, newer] = [await open('a'), await open('a')];
  await type(newer, 'An hour', 'An hour’s work');
  await type(older, 'Inns', 'Inns!');
  expect([await titleOf('a'), await titleOf(older.id), older.state]).toEqual(['An hour’s work', 'Inns!', 'saved']);
});

test('a tab that catches up goes on with the same draft', async () => {
  await keepDraft('b', titled('Inn'), 0);
  const [older, newer] = [await open('b'), await open('b')];
  await type(newer, 'Mill');
  const adopt = vi.fn();
  await older.catchUp(adopt);
  expect(adopt).toHaveBeenCalledExactlyOnceWith(titled('Mill'));
  await type(older, 'Mills');
  expect([older.id, await titleOf('b')]).toEqual(['b', 'Mills']);
});

test('a draft that never fitted opens as not saved, and is saved once there is room', async () => {
  fillStorage();
  await keepDraft('c', titled('Inn'), 0);
  const tab = await open('c');
  expect(tab.state).toBe('failed');
  vi.restoreAllMocks();
  await type(tab, 'Inns');
  expect([tab.state, await titleOf('c')]).toEqual(['saved', 'Inns']);
});

test('release 1’s drafts are moved with their dates, and stay where they were if that fails', async () => {
  save('drafts', [{ id: 'd', changed: 5 }]);
  save('draft:d', titled('Old'));
  expect((await savedDrafts()).at(-1)).toMatchObject({ id: 'd', changed: 5, draft: titled('Old') });
  expect(load('draft:d', null)).toBeNull();

  fillStorage();
  save('drafts', [{ id: 'e', changed: 5 }]);
  save('draft:e', titled('Older'));
  expect([await titleOf('e'), load('draft:e', null)]).toEqual(['Older', titled('Older')]);
});
