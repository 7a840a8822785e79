/** A game from its start, as one viewer saw it, and a place in it. */
import type { Shown } from '../../api/feed.svelte';
import type { AnyPage, TableApi } from '../../api/table';

/** The page at `position`, with the log up to there. Nobody is asked anything in a replay. */
export function pageAt(frames: AnyPage[], position: number): Shown | null {
  const sofar = frames.slice(0, position + 1);
  const page = sofar.at(-1);
  const table = sofar.findLast((frame) => frame.table)?.table;
  if (!page || !table) return null;
  const waiting = page.waiting ?? page.prompt?.text ?? null;
  return { ...page, table, waiting, prompt: null, undo: false, log: sofar.flatMap((frame) => frame.log) };
}

/** A stretch of a replay that only goes forward. A jump starts another, and so a fresh game page. */
export class Playback {
  position = $state(0);
  readonly shown: Shown | null;

  constructor(
    readonly api: TableApi,
    frames: () => AnyPage[],
    position: number,
  ) {
    this.position = position;
    this.shown = $derived(pageAt(frames(), this.position));
  }
}

export class Replay {
  playback: Playback;
  total = $state(0);
  error = $state<string | null>(null);
  private frames = $state.raw<AnyPage[]>([]);
  private wanted = true;

  constructor(readonly api: TableApi) {
    this.playback = $state.raw(new Playback(api, () => this.frames, 0));
    void this.load();
  }

  /** The last position that has arrived. */
  get last(): number {
    return Math.max(0, this.frames.length - 1);
  }

  go(wanted: number): void {
    const position = Math.max(0, Math.min(this.last, wanted));
    if (position === this.playback.position + 1) this.playback.position = position;
    else if (position !== this.playback.position) this.playback = new Playback(this.api, () => this.frames, position);
  }

  close(): void {
    this.wanted = false;
  }

  private async load(): Promise<void> {
    const answer = await this.api.frames((frames, total) => {
      this.frames = frames;
      this.total = total;
      return this.wanted;
    });
    if (!answer.ok) this.error = answer.refusal.message;
  }
}
