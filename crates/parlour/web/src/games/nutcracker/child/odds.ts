/** Chances as a child can read them. */
import type { Aim, Preview, View } from '../../../generated/nutcracker';
import { isToy, KING, PRINCE, sideOf, warningOf } from '../scene';

export type Mood = 'happy' | 'unsure' | 'worried';

/** One side must expect to beat this many times as many as it loses for a fight to look good for it. */
const EDGE = 1.3;

/** The duel and fights that the figures who move are in. Those elsewhere would come about whatever is decided. */
export function stakesOf({ arrows, fights, duel }: Preview): Pick<Preview, 'fights' | 'duel'> {
  const moved = arrows.map(({ figure }) => figure);
  const own = fights.filter(({ figure, attackers }) => [figure, ...attackers].some((id) => moved.includes(id)));
  return {
    fights: fights.filter(({ square }) => own.some((fight) => fight.square === square)),
    duel: moved.includes(PRINCE) || moved.includes(KING) ? duel : null,
  };
}

/** How this seat should feel about the fights, or the duel, that a move would bring. */
export function moodOf(view: View, preview: Preview): Mood | undefined {
  const { fights, duel } = stakesOf(preview);
  if (!duel && fights.length === 0) return undefined;
  const losses = (toys: boolean): number => {
    if (duel) return toys ? duel.prince_beaten : duel.king_beaten;
    const own = fights.filter(({ figure }) => isToy({ kind: view.figures[figure].part }) === toys);
    return own.reduce((sum, { odds }) => sum + odds.falls + odds.stunned + odds.flees, 0);
  };
  const [mine, theirs] = sideOf(view) === 'toys' ? [losses(true), losses(false)] : [losses(false), losses(true)];
  return theirs > mine * EDGE ? 'happy' : mine > theirs * EDGE ? 'worried' : 'unsure';
}

/** Whether a move would newly leave Clara open to capture. */
export function endangers(view: View, preview: Preview): boolean {
  return !!warningOf(view, preview) && !view.warning;
}

/** How many faces of the die bring the cheese down on some Mice. */
export function luckyFaces({ landings }: Aim): number {
  return Math.round(6 * landings.reduce((sum, { chance, in_danger }) => sum + (in_danger.length > 0 ? chance : 0), 0));
}
