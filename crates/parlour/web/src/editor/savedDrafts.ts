/** The drafts that this browser keeps. They are in IndexedDB, since pictures would soon fill `localStorage`. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { randomHex } from '../api/identity';
import { fullKey, load, save } from '../api/storage';
import type { Draft } from './draft';

export interface SavedDraft {
  id: string;
  draft: Draft;
  changed: number;
  /** Counts the times that it has been stored. */
  revision: number;
}

/** `overtaken` is by a write from another tab, which is left as it is. */
export type Keeping = 'kept' | 'overtaken' | 'failed';

interface Schema extends DBSchema {
  drafts: { key: string; value: SavedDraft };
}

/** What could not be stored lasts until the page closes. */
const unstored = new Map<string, SavedDraft>();
let tabs: BroadcastChannel | undefined;
const otherTabs = (): BroadcastChannel => (tabs ??= new BroadcastChannel(fullKey('drafts')));
let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>, otherwise: T): Promise<T> {
  try {
    opening ??= openDB<Schema>(fullKey('drafts'), 1, {
      upgrade: (database) => database.createObjectStore('drafts', { keyPath: 'id' }),
    });
    return await use(await opening);
  } catch {
    // A connection that the browser has cut is mended by opening another.
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
    return otherwise;
  }
}

/** Stores a draft over the revision that it was made from, which for a new one is 0. */
export async function keepDraft(id: string, draft: Draft, over: number, changed = Date.now()): Promise<Keeping> {
  const keeping = await withDatabase<Keeping>(async (database) => {
    const { store, done } = database.transaction('drafts', 'readwrite', { durability: 'strict' });
    async function write(): Promise<Keeping> {
      if (((await store.get(id))?.revision ?? over) !== over) return 'overtaken';
      await store.put({ id, draft, changed, revision: over + 1 });
      return 'kept';
    }
    return (await Promise.all([write(), done]))[0];
  }, 'failed');
  if (keeping === 'failed') unstored.set(id, { id, draft, changed, revision: over });
  else unstored.delete(id);
  if (keeping === 'kept') otherTabs().postMessage(id);
  return keeping;
}

const olderDrafts = (): { id: string; changed: number }[] => load('drafts', []);

function forgetOlder(id: string): void {
  const rest = olderDrafts().filter((other) => other.id !== id);
  save(`draft:${id}`, null);
  save('drafts', rest.length ? rest : null);
}

/** Release 1 kept drafts in `localStorage`. Each leaves it only once it is safely here. */
async function moveOlder(): Promise<void> {
  for (const { id, changed } of olderDrafts().filter(({ id }) => !unstored.has(id))) {
    const draft = load<Draft | null>(`draft:${id}`, null);
    if (!draft || (await keepDraft(id, draft, 0, changed)) !== 'failed') forgetOlder(id);
  }
}

/** The newest first. */
export async function savedDrafts(): Promise<SavedDraft[]> {
  await moveOlder();
  const stored = await withDatabase((database) => database.getAll('drafts'), []);
  return [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()].sort((a, b) => b.changed - a.changed);
}

export async function savedDraft(id: string): Promise<SavedDraft | undefined> {
  await moveOlder();
  return unstored.get(id) ?? withDatabase((database) => database.get('drafts', id), undefined);
}

/** Whether a draft, as last kept, will outlast the page. */
export const isStored = (id: string): boolean => !unstored.has(id);

export const newDraftId = (): string => randomHex().slice(0, 10);

export async function forgetDraft(id: string): Promise<void> {
  unstored.delete(id);
  forgetOlder(id);
  await withDatabase((database) => database.delete('drafts', id), undefined);
}

/** Hears the id of each draft that another tab stores. Returns the way to stop. */
export function onKeptElsewhere(hear: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>): void => hear(data);
  otherTabs().addEventListener('message', listener);
  return () => otherTabs().removeEventListener('message', listener);
}
