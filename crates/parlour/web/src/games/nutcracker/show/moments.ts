/** The turns of the story that get a scene of their own. */
import type { Detail, Finale } from '../../../generated/nutcracker';
import { PRINCE } from '../scene';

export type Moment =
  'captured' | 'escaped' | 'slain' | 'broken' | 'mended' | 'shoe' | 'cannon-lost' | 'cannon-won' | Finale;

export function momentOf(detail: Detail | undefined): Moment | undefined {
  switch (detail?.type) {
    case 'captured':
    case 'escaped':
    case 'shoe':
      return detail.type;
    case 'became':
      if (detail.cause === 'clara' && detail.figures.includes(PRINCE)) return 'mended';
      if (detail.cause !== 'no-mercy') return undefined;
      return detail.condition === 'gone' ? 'slain' : 'broken';
    case 'cannon-taken':
      return detail.by === 'mice' ? 'cannon-lost' : 'cannon-won';
    case 'ended':
      return detail.finale;
    default:
      return undefined;
  }
}

const HEADLINES: Record<Moment, string> = {
  captured: '{clara} is caught!',
  escaped: '{clara} is free!',
  slain: '{prince} has fallen.',
  broken: '{prince} is broken! {clara} can mend him.',
  mended: '{prince} is as good as new!',
  shoe: '{clara} throws her shoe!',
  'cannon-lost': 'The {mice} have the cannon!',
  'cannon-won': 'The {toys} have the cannon back!',
  'carried-off': '{clara} is carried off!',
  'king-beaten': '{king} runs away!',
  'driven-off': 'The {mice} are driven off!',
  dawn: 'Here comes the sun!',
  stalemate: 'Everyone is too sleepy to go on.',
  resigned: 'Up goes the white flag.',
  goal: 'The deed is done!',
};

/** A few words that a child can follow, for `say`. Until `landed`, they do not tell how a die falls. */
export function headline(moment: Moment, detail: Detail | undefined, landed: boolean): string {
  if (detail?.type === 'shoe' && landed) return detail.hit ? 'Bonk! A hit!' : 'Whoosh! It missed.';
  if (detail?.type === 'ended' && moment === 'goal' && detail.winner) return `The {${detail.winner}} have done it!`;
  return HEADLINES[moment];
}
