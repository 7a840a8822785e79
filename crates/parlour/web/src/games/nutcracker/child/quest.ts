/** What a seat is trying to do, as a child is shown it. */
import type { GoalView, View } from '../../../generated/nutcracker';
import { sideOf } from '../scene';
import { say } from '../words';
import { goalPictures, type Picture } from './picture';

export interface Quest {
  words: string;
  pictures: Picture[];
  done: number;
  needed: number;
}

function questOf(view: View, goal: GoalView): Quest {
  const counted = ['do', 'defeat', 'hold', 'reach'].includes(goal.task);
  const pictures = goalPictures(view, goal);
  const quest = { words: goal.text, pictures, done: counted ? goal.done : 0, needed: counted ? goal.needed : 0 };
  return goal.task === 'survive' && goal.prize === 'win' ? { ...quest, ...night(view) } : quest;
}

function night({ turn, turn_limit }: View): Pick<Quest, 'done' | 'needed'> {
  return { done: Math.min(turn - 1, turn_limit ?? 0), needed: turn_limit ?? 0 };
}

/** The steps to a win that are still to take, the present one first. */
export function questsOf(view: View): Quest[] {
  const side = sideOf(view);
  const left = view.script.goals.filter(
    (goal) => goal.side === side && goal.leads_to_win && (goal.progress === 'open' || goal.progress === 'waiting'),
  );
  if (left.length > 0) return left.map((goal) => questOf(view, goal));
  const usual = (words: string, pictures: Picture[], count = { done: 0, needed: 0 }): Quest[] => [
    { words: say(view.names, words), pictures, ...count },
  ];
  if (side === 'mice')
    return usual('Catch {clara}, and take her to {kitchen}.', [{ kind: 'clara', pose: 'captive' }, 'door']);
  if (view.clara === 'captive') return usual('Save {clara}!', ['swords', { kind: 'clara', pose: 'captive' }]);
  if (view.script.absent.includes('clara')) return usual('Hold on until morning.', ['sun'], night(view));
  return usual('Keep {clara} safe until morning.', [{ kind: 'clara' }, 'sun'], night(view));
}

export function starsOf(view: View): GoalView[] {
  return view.script.goals.filter(({ side, prize }) => side === sideOf(view) && prize === 'star');
}

/** Whether a star is this seat's: only a winner keeps any. */
export function isEarned(view: View, { progress, side }: GoalView): boolean {
  return progress === 'met' && (!view.ending || view.ending.winner === side);
}
