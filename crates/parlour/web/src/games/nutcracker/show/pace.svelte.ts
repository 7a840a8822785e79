/** How this device likes the battle shown. The child's view and the grown-up's each keep their own pace. */
import { prefersReducedMotion } from 'svelte/motion';
import { load, save } from '../../../api/storage';
import { viewer } from '../child/viewer.svelte';
import type { Cue } from './cues';

/** Dice wait for a tap, or roll by themselves, or everything is brisk and nothing waits. */
const PACES = ['tap', 'watch', 'fast'] as const;
export type Pace = (typeof PACES)[number];

class Showing {
  #paces = $state(load<Record<'child' | 'grownUp', Pace>>('pace', { child: 'tap', grownUp: 'watch' }));
  #closeUp: boolean | null = $state(load('close-up', null));

  get pace(): Pace {
    return this.#paces[viewer.child ? 'child' : 'grownUp'];
  }

  /** Whether the view closes in on the action. */
  get closeUp(): boolean {
    return this.#closeUp ?? !prefersReducedMotion.current;
  }

  nextPace(): void {
    this.#paces[viewer.child ? 'child' : 'grownUp'] = PACES[(PACES.indexOf(this.pace) + 1) % PACES.length];
    save('pace', this.#paces);
  }

  toggleCloseUp(): void {
    this.#closeUp = !this.closeUp;
    save('close-up', this.#closeUp);
  }
}

export const showing = new Showing();

export interface Audience {
  pace: Pace;
  /** Whether someone is there to tap. A spectator's screen runs by itself. */
  taps: boolean;
  /** Reduced motion. */
  still: boolean;
}

/** The milliseconds for which a cue is shown: 0 if it is passed over, and `Infinity` if it waits for a tap. */
export function timeFor({ beat, moment, detail, milliseconds }: Cue, { pace, taps, still }: Audience): number {
  const rolls = taps && pace === 'tap';
  if (beat === 'poised' && rolls) return Infinity;
  if (moment && beat !== 'poised' && beat !== 'rolling' && pace !== 'fast') return taps ? Infinity : milliseconds;
  // The story keeps every throw, so only the duel's verdict and the dice that were tapped need be waited for.
  if (still && detail?.type !== 'duel-ends' && !(beat && rolls)) return 0;
  if (pace !== 'fast') return milliseconds;
  return beat === 'poised' ? 0 : milliseconds / 2;
}
