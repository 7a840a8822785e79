/** Plays new log entries on the stage, one cue after another, until the scene has caught up. */
import { prefersReducedMotion } from 'svelte/motion';
import type { View } from '../../../generated/nutcracker';
import { after, sceneOf, type Scene } from '../scene';
import { isThrow, movers, nextCue, tuneOf, type Cue, type Entry } from './cues';
import { orchestra } from './sound.svelte';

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
  /** The figures in the latest move. */
  moving: number[] = $state.raw([]);
  /** The last passage with a throw in it. */
  encore: Passage | undefined = $state.raw();
  /** The id of the last entry that has been seen, so that the story gives nothing away. */
  told: number = $state(0);

  #view: View;
  #heard: number;
  #queue: Entry[] = [];
  #passage: Passage;
  #repeating = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View, log: readonly Entry[]) {
    this.#view = view;
    this.#heard = this.told = log.at(-1)?.id ?? 0;
    this.scene = $state.raw(sceneOf(view));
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

  skip(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#repeating = false;
    this.cue = undefined;
    this.scene = sceneOf(this.#view);
    this.told = this.#heard;
  }

  /** Plays the last fight or shot again, then returns to the present. */
  again(): void {
    if (!this.encore) return;
    this.skip();
    this.scene = this.encore.scene;
    this.#queue = [...this.encore.entries];
    this.#repeating = true;
    this.#hold({ entries: [], detail: undefined, milliseconds: 650 });
  }

  #hold(cue: Cue): void {
    this.cue = cue;
    this.#timer = setTimeout(() => this.#advance(), cue.milliseconds);
  }

  #advance(): void {
    for (let cue = nextCue(this.#queue); cue; cue = nextCue(this.#queue)) {
      this.#queue.splice(0, cue.entries.length);
      const details = cue.entries.flatMap(({ detail }) => detail ?? []);
      this.scene = details.reduce(after, this.scene);
      this.told = Math.max(this.told, cue.entries.at(-1)?.id ?? 0);
      // With reduced motion only the duel's verdict is waited for; the story keeps every throw.
      const seen = this.#repeating || !prefersReducedMotion.current || cue.detail?.type === 'duel-ends';
      const tune = tuneOf(cue.detail);
      if (tune && (seen || this.#queue.length === 0)) orchestra.play(tune);
      if (!seen || cue.milliseconds === 0) continue;
      this.moving = details.flatMap((detail) => movers(detail, this.scene.pieces));
      if (this.moving.length === 0 || this.#queue.length > 0) return this.#hold(cue);
    }
    this.skip();
  }
}
