/** What to say to a tap on an unlit place, with nothing in hand. */
import type { Square, View } from '../../../generated/nutcracker';
import { capitalised } from '../../../ui/words';
import { BOX, cannonOf } from '../scene';
import { featuresOf, OBSTACLES, who } from '../words';

export interface Note {
  text: string;
  rule?: string | null;
}

export function whyNot(view: View, place: Square, waiting: string | null): Note {
  const { offers, figures, board, names, parts } = view;
  if (view.ending) return { text: 'The battle is over.' };
  if (!offers) return { text: `Not yet. ${waiting ?? ''}`.trim() };

  const here = figures.filter(({ at, condition }) => at === place && condition !== 'gone');
  const mine = here.filter(({ part }) => parts.includes(part));
  for (const { id } of [...mine, ...here]) {
    const idle = offers.idle.find((reason) => reason.figures.includes(id));
    if (idle) return { text: idle.why, rule: idle.rule };
  }
  const [other] = here;
  if (other && mine.length === 0) {
    const name = other.part === 'mice' || other.part === 'soldiers' ? `the ${names[other.part]}` : '';
    return { text: `Someone else moves ${name || who(names, other.part)}.` };
  }
  if (other) return { text: `${capitalised(who(names, other.part, mine.length))} cannot move just now.` };
  if (cannonOf(view).some(({ at }) => at === place)) return { text: 'The cannon has no crew.', rule: 'N14' };
  if (board.pot.includes(place)) return { text: 'Nobody can stand on the tree.', rule: 'N3' };
  if (board.presents.includes(place))
    return { text: `Nobody can stand on a ${OBSTACLES[view.script.backdrop]}.`, rule: 'N3' };
  const features = featuresOf(view, place);
  if (features.length > 0) return { text: `${capitalised(features.join(', and '))}.` };
  if (place === BOX) return { text: 'The box is empty.' };
  return { text: 'Nobody is there. First tap someone in a lit square.' };
}
