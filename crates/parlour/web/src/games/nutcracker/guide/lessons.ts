/** The guided first battle: one short lesson at a time, each given when the board calls for it. */
import type { Action, Square, View } from '../../../generated/nutcracker';
import { deedsOf, isQuarry, picksOf, sourceOf, type Pick } from '../play/picks';
import { BOX, CLARA } from '../scene';

/** A place, and what a tap there should pick up; or a button. */
export type Pointing = { place: Square; pick?: (pick: Pick) => boolean } | 'orders' | 'aim' | 'deed' | 'finish';

export interface Lesson {
  text: string;
  /** Nothing means "not now". */
  point: (view: View) => Pointing | undefined;
  /** The kind of action that shows it has been learnt. */
  learntBy: Action['type'];
  /** Whether it must be seen to be learnt, since the same action is taught earlier. */
  late?: boolean;
}

function pick(view: View, wanted: (pick: Pick) => boolean): Pointing | undefined {
  const found = picksOf(view).find(wanted);
  return found && { place: found.from, pick: wanted };
}

function deed(view: View, type: Action['type']): Pointing | undefined {
  const found = deedsOf(view).find(({ action }) => action.type === type);
  const place = found && sourceOf(view, found.action);
  return place ? { place } : undefined;
}

/** The duel can end the game at a stroke, so it is saved until the rest has been played with. */
const DUEL_TURN = 6;

function finish(view: View, when: boolean): Pointing | undefined {
  return when && view.offers?.finish ? 'finish' : undefined;
}

/** Of those that the board calls for, the first is given. */
export const lessons: Lesson[] = [
  {
    text: 'Tap {clara}, then a green square. Keep her away from the {mice}!',
    point: (view) => pick(view, ({ icon }) => icon === 'clara'),
    learntBy: 'move',
  },
  {
    text: '{prince} needs his army. Tap the box to open it.',
    point: (view) => deed(view, 'open-box'),
    learntBy: 'open-box',
  },
  {
    text: 'There is a cheese cannon in the box! Tap the box to haul it out.',
    point: (view) => pick(view, ({ kind, from }) => kind === 'team' && from === BOX),
    learntBy: 'haul',
  },
  {
    text: 'Move the whole army at once: tap Orders, and tell them to guard {clara}.',
    point: (view) => (view.box_open && view.offers?.orders.length ? 'orders' : undefined),
    learntBy: 'order',
  },
  {
    text: '{clara} is caught! Beat two of her guards to free her. Tap Orders, and send everyone.',
    point: (view) => (view.clara === 'captive' && view.offers?.orders.length ? 'orders' : undefined),
    learntBy: 'order',
    late: true,
  },
  {
    text: 'Look out! Four {mice} in her square can catch {clara}. Move her somewhere safer.',
    point: (view) => (view.warning ? pick(view, ({ icon }) => icon === 'clara') : undefined),
    learntBy: 'move',
  },
  {
    text: 'Somebody has toppled over. Tap the glowing button to help him up.',
    point: (view) => (deedsOf(view)[0]?.action.type === 'help' ? 'deed' : undefined),
    learntBy: 'help',
  },
  {
    text: 'Cheese stuns {mice}, and their friends stop to eat it. Tap Aim!',
    point: (view) => (view.offers?.targets.some(({ square }) => isQuarry(view, square)) ? 'aim' : undefined),
    learntBy: 'fire',
  },
  {
    text: 'Well done! Now tap End turn. Enemies side by side will then fight.',
    point: (view) => finish(view, true),
    learntBy: 'end',
  },
  {
    text: 'You can move {soldiers} by hand too. Tap some, then a green square. Undo takes it back.',
    point: (view) =>
      pick(view, ({ icon, from }) => icon === 'soldiers' && ![view.figures[CLARA].at, view.cannon?.at].includes(from)),
    learntBy: 'move',
  },
  {
    text: 'In a fight, a high die keeps you safe. Two against one is better still! Tap End turn.',
    point: (view) => finish(view, view.turn > 2),
    learntBy: 'end',
  },
  {
    text: 'If {prince} gets beside {king} and wins the duel, you win! Dare you?',
    point: (view) => (view.turn >= DUEL_TURN ? pick(view, ({ icon }) => icon === 'prince') : undefined),
    learntBy: 'move',
  },
  {
    text: 'Keep {clara} free until dawn. If you are ever stuck, tap Hint.',
    point: (view) => finish(view, view.turn > 3),
    learntBy: 'end',
  },
];
