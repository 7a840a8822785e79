/** The guided first battle: one short lesson at a time, each given when the board calls for it. */
import type { Action, Square, View } from '../../../generated/nutcracker';
import { deedsOf, picksOf, sourceOf, type Pick } from '../play/picks';
import { BOX } from '../scene';

/** A place, and what a tap there should pick up; or a button. */
export type Pointing = { place: Square; pick?: (pick: Pick) => boolean } | 'orders' | 'aim' | 'finish';

export interface Lesson {
  text: string;
  /** Nothing means "not now". */
  point: (view: View) => Pointing | undefined;
  /** The kind of action that shows it has been learnt. */
  learntBy: Action['type'];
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
    text: 'A toppled {soldier} can be helped up. Tap his square.',
    point: (view) => deed(view, 'help'),
    learntBy: 'help',
  },
  {
    text: 'Cheese stuns {mice}, and their friends stop to eat it. Tap Aim!',
    point: (view) => (view.offers?.targets.length ? 'aim' : undefined),
    learntBy: 'fire',
  },
  {
    text: 'Well done! Now tap End turn. Enemies side by side will then fight.',
    point: (view) => (view.offers?.finish ? 'finish' : undefined),
    learntBy: 'end',
  },
  {
    text: 'If {prince} gets beside {king} and wins the duel, you win! Dare you?',
    point: (view) => (view.turn > 2 ? pick(view, ({ icon }) => icon === 'prince') : undefined),
    learntBy: 'move',
  },
  {
    text: 'Keep {clara} free until dawn. If you are ever stuck, tap Hint.',
    point: (view) => (view.turn > 3 && view.offers?.finish ? 'finish' : undefined),
    learntBy: 'end',
  },
];
