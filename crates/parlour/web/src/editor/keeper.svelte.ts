import { toast } from '../ui/messages.svelte';
import type { Draft } from './draft';
import { isStored, keepDraft, newDraftId, savedDraft, type SavedDraft } from './savedDrafts';

/** Stores one tab's changes to a draft, never over another tab's, and says truly whether it has. */
export class Keeper {
  /** It changes if this tab's work has to become a copy. */
  id: string;
  state: 'saved' | 'saving' | 'failed';
  /** Whether the last try failed. It holds through the next, so that a warning does not flicker. */
  failing: boolean;
  /** Resolves when nothing is left to write. */
  idle = Promise.resolve();
  #revision: number;
  #next?: Draft;

  constructor({ id, revision }: SavedDraft) {
    this.id = $state(id);
    this.state = $state(isStored(id) ? 'saved' : 'failed');
    this.failing = $state(!isStored(id));
    this.#revision = revision;
  }

  keep(draft: Draft): void {
    this.#next = draft;
    if (this.state !== 'saving') this.idle = this.#write();
  }

  async #write(): Promise<void> {
    this.state = 'saving';
    for (let draft = this.#next; draft; draft = this.#next) {
      this.#next = undefined;
      const keeping = await keepDraft(this.id, draft, this.#revision);
      if (keeping === 'kept') this.#revision++;
      if (keeping === 'overtaken') {
        [this.id, this.#revision] = [newDraftId(), 0];
        this.#next ??= draft;
        toast('Another tab has changed this draft, so this one is now a copy. Both are among your drafts.');
      }
    }
    this.failing = !isStored(this.id);
    this.state = this.failing ? 'failed' : 'saved';
  }

  /** Gives `adopt` the draft as another tab has left it, unless this tab has work of its own to store. */
  async catchUp(adopt: (draft: Draft) => void): Promise<void> {
    const stored = await savedDraft(this.id);
    if (this.state !== 'saved' || stored?.id !== this.id || stored.revision <= this.#revision) return;
    this.#revision = stored.revision;
    adopt(stored.draft);
  }
}
