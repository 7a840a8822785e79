/** What the prompter says about the hand. */
import type { Names } from '../../../generated/nutcracker';
import { capitalised } from '../../../ui/words';
import { who } from '../words';
import { isTroops, unmovedLeaders, type Pick } from './picks';

/** A sentence to add to anything that would pass the leaders' step, or nothing. */
export function stayingPut(names: Names, picks: Pick[]): string {
  const stayers = unmovedLeaders(picks).map(({ icon }) => who(names, icon));
  return stayers.length > 0 ? ` ${capitalised(stayers.join(' and '))} will stay put.` : '';
}

export function holdingText(names: Names, held: Pick, count: number, picks: Pick[]): string {
  const label = held.kind === 'stack' ? capitalised(who(names, held.look ?? held.icon, count)) : held.label;
  const square = isTroops(held) ? 'a green square, or a far one' : 'a green square';
  const where = held.kind === 'aim' ? `some ${names.mice}, or any +` : square;
  return `${label}: tap ${where}.${held.later ? stayingPut(names, picks) : ''}`;
}
