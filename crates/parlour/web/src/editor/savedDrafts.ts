/** The drafts that this browser keeps. */
import { randomHex } from '../api/identity';
import { load, save } from '../api/storage';
import type { Draft } from './draft';

export interface SavedDraft {
  id: string;
  title: string;
  game: string;
  changed: number;
}

/** The newest first. */
export const savedDrafts = (): SavedDraft[] => load<SavedDraft[]>('drafts', []);
export const savedDraft = (id: string): Draft | null => load<Draft | null>(`draft:${id}`, null);

/** Keeps a draft, or with null forgets it. Returns whether that will outlast the page. */
export function keepDraft(id: string, draft: Draft | null): boolean {
  const others = savedDrafts().filter((kept) => kept.id !== id);
  const entry = draft ? [{ id, title: draft.title, game: draft.game, changed: Date.now() }] : [];
  return [save(`draft:${id}`, draft), save('drafts', [...entry, ...others])].every(Boolean);
}

/** Keeps a new draft, and gives its id. */
export function keepNew(draft: Draft): string {
  const id = randomHex().slice(0, 10);
  keepDraft(id, draft);
  return id;
}
