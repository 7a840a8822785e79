/** The actions behind a ruling, with any partners and bonuses of a player in the room (M21, M24). */
import type { Action, Ruling, Test, Who } from '../../../generated/matrix';

export const saidAloud = (count: number): string[] => Array<string>(count).fill('Said aloud');

/** A ruling, for which `rung` picks out one of more than six ratings. */
export const ruled = (argument: string, ruling: Ruling, rung?: number): Action =>
  rung === undefined ? { type: 'rate', ...ruling, argument } : { type: 'adjust', argument, rung, ruling };

/** The actions that give an argument its help, and then its chance. Without a `test` it stays in the queue. */
export function helped(
  argument: string,
  player: Who,
  { partners, spent }: { partners: Who[]; spent: number },
  test?: Test,
  rung?: number,
): Action[] {
  const actions = Array<Action>(spent).fill({ type: 'for', player, action: { type: 'spend', argument } });
  if (partners.length > 0) actions.push({ type: 'adjust', argument, partners });
  if (test?.type === 'rated') actions.push(ruled(argument, { rating: test.rating }, rung));
  if (test?.type === 'pros_and_cons')
    actions.push(ruled(argument, { pros: saidAloud(test.pros), cons: saidAloud(test.cons) }));
  return actions;
}
