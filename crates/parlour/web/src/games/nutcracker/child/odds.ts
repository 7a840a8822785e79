/** Chances as a child can read them. */
import type { Aim, Preview, View } from '../../../generated/nutcracker';
import { isToy, sideOf } from '../scene';

export type Mood = 'happy' | 'unsure' | 'worried';

/** One side must expect to beat this many times as many as it loses for a fight to look good for it. */
const EDGE = 1.3;

/** How this seat should feel about the fights, or the duel, that a move would bring. */
export function moodOf(view: View, { fights, duel }: Preview): Mood | undefined {
  if (!duel && fights.length === 0) return undefined;
  const losses = (toys: boolean): number => {
    if (duel) return toys ? duel.prince_beaten : duel.king_beaten;
    const own = fights.filter(({ figure }) => isToy({ kind: view.figures[figure].part }) === toys);
    return own.reduce((sum, { odds }) => sum + odds.falls + odds.stunned + odds.flees, 0);
  };
  const [mine, theirs] = sideOf(view) === 'toys' ? [losses(true), losses(false)] : [losses(false), losses(true)];
  return theirs > mine * EDGE ? 'happy' : mine > theirs * EDGE ? 'worried' : 'unsure';
}

/** How many faces of the die bring the cheese down on some Mice. */
export function luckyFaces({ landings }: Aim): number {
  return Math.round(6 * landings.reduce((sum, { chance, in_danger }) => sum + (in_danger.length > 0 ? chance : 0), 0));
}
