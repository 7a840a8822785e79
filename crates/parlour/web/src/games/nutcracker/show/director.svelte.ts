/** Plays new log entries on the stage, one cue after another, until the scene has caught up. */
import { prefersReducedMotion } from 'svelte/motion';
import type { View } from '../../../generated/nutcracker';
import { after, sceneOf, sideOf, type Scene } from '../scene';
import { accompany, playEnding } from './accompany';
import { isThrow, movers, takeCues, type Cue, type Entry } from './cues';
import { showing, timeFor } from './pace.svelte';

/** A stretch of play, with the scene that it began from. */
interface Passage {
  scene: Scene;
  entries: Entry[];
}

/** A stage this far behind, as when computers play each other, jumps to the present. */
const LONGEST_QUEUE = 150;

export class Director {
  scene: Scene;
  cue: Cue | undefined = $state.raw();
  /** Whether the cue stays until `goOn`. */
  waiting: boolean = $state(false);
  /** The figures in the latest move. */
  moving: number[] = $state.raw([]);
  /** The last passage with a throw in it. */
  encore: Passage | undefined = $state.raw();
  /** The id of the last entry that has been seen, so that the story gives nothing away. */
  told: number = $state(0);

  #view: View;
  #log: readonly Entry[];
  #heard: number;
  #queue: Entry[] = [];
  /** The rest of the throw that is being shown. */
  #beats: Cue[] = [];
  readonly #attended: boolean;
  #passage: Passage;
  #repeating = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Only a stage that is `attended` by a player ever waits for a tap. */
  constructor(view: View, log: readonly Entry[], attended = false) {
    this.#attended = attended;
    this.#log = log;
    this.#view = view;
    this.#heard = this.told = log.at(-1)?.id ?? 0;
    this.scene = $state.raw(sceneOf(view, log));
    this.#passage = { scene: this.scene, entries: [] };
  }

  /** Whether play should wait for the stage. The last move of a passage holds nobody up. */
  get busy(): boolean {
    return this.cue !== undefined;
  }

  /** Takes the latest view and log, and returns the entries that are new. */
  follow(view: View, log: readonly Entry[]): Entry[] {
    const news = log.filter(({ id }) => id > this.#heard);
    const last = log.at(-1)?.id ?? 0;
    const unbroken = news[0] ? news[0].id === this.#heard + 1 : last === this.#heard;
    this.#view = view;
    this.#log = log;
    this.#heard = last;
    if (!unbroken || document.hidden || this.#queue.length > LONGEST_QUEUE) {
      this.skip();
      return news;
    }
    if (!this.busy) this.#passage = { scene: this.scene, entries: [] };
    this.#passage.entries.push(...news);
    if (news.some(({ detail }) => isThrow(detail))) this.encore = this.#passage;
    this.#queue.push(...news);
    if (!this.busy) this.#advance();
    return news;
  }

  /** Jumps to the present. */
  skip(): void {
    clearTimeout(this.#timer);
    const { ending } = this.#view;
    const missesEnding = !this.#repeating && this.#queue.some(({ detail }) => detail?.type === 'ended');
    if (ending && missesEnding) playEnding(ending, sideOf(this.#view));
    this.#queue = [];
    this.#beats = [];
    this.#repeating = this.waiting = false;
    this.cue = undefined;
    this.scene = sceneOf(this.#view, this.#log);
    this.told = this.#heard;
  }

  /** Ends the present cue, and no more. */
  goOn(): void {
    clearTimeout(this.#timer);
    this.#advance();
  }

  /** Plays the last fight or shot again, then returns to the present. */
  again(): void {
    if (!this.encore) return;
    this.skip();
    this.scene = this.encore.scene;
    this.#queue = [...this.encore.entries];
    this.#repeating = true;
    this.#hold({ entries: [], detail: undefined, changes: [], milliseconds: 650 }, 650);
  }

  #hold(cue: Cue, milliseconds: number): void {
    this.cue = cue;
    this.waiting = milliseconds === Infinity;
    if (!this.waiting) this.#timer = setTimeout(() => this.#advance(), milliseconds);
  }

  #next(): Cue | undefined {
    if (this.#beats.length === 0) this.#beats = takeCues(this.#queue);
    return this.#beats.shift();
  }

  #advance(): void {
    const side = sideOf(this.#view);
    const audience = {
      pace: showing.pace,
      taps: this.#attended && !this.#repeating,
      still: prefersReducedMotion.current && !this.#repeating,
    };
    for (let cue = this.#next(); cue; cue = this.#next()) {
      const { changes, detail } = cue;
      this.scene = changes.reduce(after, this.scene);
      this.told = Math.max(this.told, cue.entries.at(-1)?.id ?? 0);
      // Whoever has just given up need not be shown it.
      const isOwnDoing = detail?.type === 'ended' && detail.finale === 'resigned' && side && side !== detail.winner;
      const milliseconds = isOwnDoing ? 0 : timeFor(cue, audience);
      const isLast = this.#queue.length + this.#beats.length === 0;
      accompany(cue, side, milliseconds === 0 && !isLast);
      if (milliseconds === 0) continue;
      this.moving = changes.flatMap((change) => movers(change, this.scene.pieces));
      if (this.moving.length === 0 || !isLast) return this.#hold(cue, milliseconds);
    }
    this.skip();
  }
}
