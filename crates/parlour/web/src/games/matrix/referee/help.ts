/** What the referee enters for a player in the room who has partners, or spends bonuses (M21, M24). */
import type { Action, Test, Who } from '../../../generated/matrix';

export const saidAloud = (count: number): string[] => Array<string>(count).fill('Said aloud');

/** The actions that give an argument its help, and then its chance. Without a `test` it stays in the queue. */
export function helped(
  argument: string,
  player: Who,
  { partners, spent }: { partners: Who[]; spent: number },
  test?: Test,
): Action[] {
  const actions = Array<Action>(spent).fill({ type: 'for', player, action: { type: 'spend', argument } });
  if (partners.length > 0) actions.push({ type: 'adjust', argument, partners });
  if (test?.type === 'rated') actions.push({ type: 'rate', argument, rating: test.rating });
  if (test?.type === 'pros_and_cons')
    actions.push({ type: 'rate', argument, pros: saidAloud(test.pros), cons: saidAloud(test.cons) });
  return actions;
}
