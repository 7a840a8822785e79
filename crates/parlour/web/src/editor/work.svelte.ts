import { createContext } from 'svelte';
import type { Problem } from '../generated/core';
import { writeDraft, type Draft } from './draft';
import { Keeper } from './keeper.svelte';
import type { SavedDraft } from './savedDrafts';
import { isWithin, pathText, valueAt, withValue, type Path } from './path';

const PAUSE_MS = 200;
/** Changes to one value that come closer together than this are undone as one. */
const BURST_MS = 1500;
const UNDO_LIMIT = 200;

/** The draft being edited. Each change is kept at once, and checked as soon as typing pauses. */
export class Work {
  readonly keeper: Keeper;
  draft: Draft;
  problems = $state.raw<Problem[]>([]);
  /** Whether `problems` are those of the draft as it now stands. */
  checked = $state(false);
  /** Why the server could not check it. */
  trouble = $state<string | null>(null);
  /** The value that the user has asked to be shown. */
  sought = $state.raw<Path>([]);
  past = $state.raw<Draft[]>([]);
  future = $state.raw<Draft[]>([]);
  #last = { what: '', at: 0 };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(saved: SavedDraft) {
    this.keeper = new Keeper(saved);
    this.draft = $state.raw(saved.draft);
    void this.check();
  }

  get(path: Path): unknown {
    return valueAt(this.draft, path);
  }

  set(path: Path, value: unknown): void {
    const typed = typeof value === 'string' || typeof value === 'number';
    this.change(withValue(this.draft, path, value), typed ? pathText(path) : '');
  }

  /** `what` names a change that may be one of a burst. */
  change<D extends Draft>(draft: D, what = ''): void {
    const at = Date.now();
    if (!what || what !== this.#last.what || at - this.#last.at > BURST_MS) {
      this.past = [...this.past.slice(1 - UNDO_LIMIT), this.draft];
    }
    this.future = [];
    this.#show(draft);
    this.keeper.keep(draft);
    this.#last = { what, at };
  }

  /** Takes the latest draft from `past` to undo, or from `future` to redo. */
  restore(from: 'past' | 'future'): void {
    const [draft, to] = [this[from].at(-1), from === 'past' ? 'future' : 'past'] as const;
    if (!draft) return;
    [this[from], this[to]] = [this[from].slice(0, -1), [...this[to], this.draft]];
    this.#last = { what: '', at: 0 };
    this.#show(draft);
    this.keeper.keep(draft);
  }

  /** Takes up what another tab has written. Undo starts afresh, or it would wipe that out. */
  catchUp(): Promise<void> {
    return this.keeper.catchUp((draft) => {
      [this.past, this.future, this.#last] = [[], [], { what: '', at: 0 }];
      this.#show(draft);
    });
  }

  #show(draft: Draft): void {
    [this.draft, this.checked] = [draft, false];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  /** Checks the draft, and gives its file's text. */
  async check(): Promise<string | null> {
    const { draft } = this;
    const answer = await writeDraft(draft);
    if (draft === this.draft) {
      [this.checked, this.trouble] = answer.ok ? [true, null] : [false, answer.refusal.message];
      if (answer.ok) this.problems = answer.value.problems;
    }
    return answer.ok ? answer.value.text : null;
  }

  problemsIn(path: Path): Problem[] {
    const outer = pathText(path);
    return this.problems.filter((problem) => isWithin(problem.path, outer));
  }
}

export const [theWork, provideWork] = createContext<Work>();
