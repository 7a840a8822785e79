/** What a debrief says, for the last page and for the report. */
import type { ArgumentView, Grade, View } from '../../../generated/matrix';
import { nameOf, percent } from '../words';

export const GRADES: Record<Grade, string> = { achieved: 'Achieved', partly: 'Partly', missed: 'Missed' };

export interface TurningPoint {
  turn: number;
  argument?: ArgumentView;
  why: string;
}

/** How many are chosen when the referee has marked none. */
const CHOSEN = 3;

/** The moments that the referee marked; failing those, the successes that changed the table against the longest odds. */
export function turningPoints({ debrief, arguments: made }: View): TurningPoint[] {
  if (debrief.moments.length > 0) {
    return debrief.moments.map(({ turn, argument, text }) => ({
      turn,
      argument: made.find(({ id }) => id === argument),
      why: text,
    }));
  }
  const chance = ({ content }: ArgumentView): number => content?.odds?.chance ?? 1;
  const deeds = made.filter(({ content }) => content?.fate === 'succeeded' && content.effects.length > 0);
  const longest = [...deeds]
    .reverse()
    .sort((a, b) => chance(a) - chance(b))
    .slice(0, CHOSEN);
  return deeds
    .filter((argument) => longest.includes(argument))
    .map((argument) => ({ turn: argument.turn, argument, why: `It had a chance of ${percent(chance(argument))}.` }));
}

/** What the players said of one goal, a line each. */
export const assessmentsOf = (view: View, goal: string): string[] =>
  view.debrief.assessments
    .filter((said) => said.goal === goal)
    .map(({ by, grade, text }) => `${nameOf(view, by)}’s own view: ${GRADES[grade].toLowerCase()}. ${text}`.trim());
