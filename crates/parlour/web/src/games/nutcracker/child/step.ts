/** Turns a hint into the one thing to do next. It depends on the position alone, so Undo takes the guidance back too. */
import type { Action, Square, View } from '../../../generated/nutcracker';
import { deedsOf, isTroops, type Pick } from '../play/picks';
import { grouped } from '../scene';

export type Step =
  /** Take `count` of a pick, and tap a square. */
  | { kind: 'go'; pick: Pick; count: number; to: Square }
  /** Press a button: a deed, a sign or a rescue. */
  | { kind: 'press'; action: Action }
  /** Sound the bugle, which makes all of the hint's moves at once. */
  | { kind: 'march' }
  | { kind: 'finish' };
type Go = Extract<Step, { kind: 'go' }>;

/** More moves than this are too many to make one by one. `examples/story` measures by the same number. */
const BY_HAND = 2;

function goesOf(picks: Pick[], action: Action): Go[] {
  const one = (to: Square, fits: (pick: Pick) => boolean): Go[] => {
    const pick = picks.find(
      (pick) => fits(pick) && pick.to.includes(to) && (!('from' in action) || pick.from === action.from),
    );
    return pick ? [{ kind: 'go', pick, count: pick.figures.length, to }] : [];
  };
  const team = (kind: string) => (pick: Pick) => pick.kind === 'team' && pick.team.kind === kind;
  switch (action.type) {
    case 'move':
      return action.figures.flatMap((id) =>
        one(action.to, ({ kind, figures }) => kind === 'stack' && figures.includes(id)).map((go) => ({
          ...go,
          count: 1,
        })),
      );
    case 'haul':
    case 'haul-from':
      return one(action.to, team('haul'));
    case 'drag':
    case 'carry':
      return one(action.to, team(action.type));
    case 'fire':
    case 'fire-from':
      return one(action.target, ({ kind }) => kind === 'aim');
    default:
      return [];
  }
}

function deedsIn(hint: Action): Action[] {
  return (hint.type === 'plan' ? hint.actions : [hint]).filter(({ type }) => type !== 'next' && type !== 'end');
}

/** Whether a hint moves troops, and so can be played by the bugle. */
export function isMarch(picks: Pick[], hint: Action): boolean {
  const goes = deedsIn(hint).flatMap((action) => goesOf(picks, action));
  return goes.some(({ pick }) => isTroops(pick) || pick.kind === 'team');
}

export function stepOf(view: View, picks: Pick[], hint: Action): Step {
  const deeds = deedsIn(hint);
  const [first] = deeds;
  if (!first) return { kind: 'finish' };
  if (!view.offers?.finish || deedsOf(view).some(({ action }) => action.type === first.type)) {
    return { kind: 'press', action: first };
  }
  // What is not on offer belongs to a step that has yet to come.
  if (goesOf(picks, first).length === 0) return { kind: 'finish' };
  const goes = deeds.flatMap((action) => goesOf(picks, action));
  const moves = [...grouped(goes, ({ pick, to }) => `${picks.indexOf(pick)} ${to}`).values()];
  if (moves.length > BY_HAND && isMarch(picks, hint)) return { kind: 'march' };
  return { ...moves[0][0], count: moves[0].reduce((sum, { count }) => sum + count, 0) };
}
