/** Where a card stands, in sentences for its sheet. */
import type { CharacterView, Lies, TreasureView, View, Whereabouts } from '../../../generated/matrix';
import { joined } from '../../../ui/words';
import { campName, mention, midSentence, nameOf } from '../words';

const names = (view: View, ids: string[]): string => joined(ids.map((id) => mention(view, id)));
const said = (parts: (string | false | null | undefined)[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

function whereabouts(view: View, { place, missing, near, spot, controller, captor, removed }: Whereabouts): string {
  if (removed) return 'Gone from the story.';
  const where = said([
    place && `In ${mention(view, place)}`,
    missing && 'Missing',
    near && `near ${mention(view, near)}`,
    spot,
  ]).join(', ');
  const player = controller
    ? `Played by ${controller === view.me ? 'you' : nameOf(view, controller)}.`
    : 'Nobody’s yet.';
  return said([where && `${where}.`, captor && `A prisoner of ${mention(view, captor)}.`, player]).join(' ');
}

function lies(view: View, { nature }: TreasureView, { place, holders, missing }: Lies): string {
  const verb = { thing: 'Carried by', knowledge: 'Known to', secret: 'Lies under' }[nature];
  return said([
    place && `In ${mention(view, place)}.`,
    holders.length > 0 && `${verb} ${names(view, holders)}.`,
    missing && 'Missing.',
  ]).join(' ');
}

export interface About {
  lines: string[];
  /** What the table believes instead. */
  seems: string | null;
}

export function aboutCharacter(view: View, card: CharacterView): About {
  const lines = said([
    whereabouts(view, card),
    card.counter?.faction &&
      !card.controller &&
      `Belongs to ${midSentence(campName(view, card.counter.faction) ?? '')}.`,
    typeof card.counter?.strength === 'number' && `Strength ${card.counter.strength}.`,
    card.counter?.status && `Status: ${card.counter.status}.`,
    card.counter?.hidden && 'Hidden from the table.',
    card.traits.length > 0 && `Known as: ${card.traits.join(', ')}.`,
    card.motives.length > 0 && `Wants: ${card.motives.join('; ')}.`,
    card.authority && 'Can make arrests.',
    card.admitted.length > 0 && `Let into ${names(view, card.admitted)}.`,
    card.leave.length > 0 && `Has leave to visit ${names(view, card.leave)} once.`,
    card.access.length > 0 && `Has access to ${names(view, card.access)}.`,
    ...view.evidence.map(({ against, text }) => against === card.id && `Evidence against: ${text}`),
  ]);
  return { lines, seems: card.seems && whereabouts(view, card.seems) };
}

export const aboutTreasure = (view: View, card: TreasureView): About => ({
  lines: said([lies(view, card, card)]),
  seems: card.seems && lies(view, card, card.seems),
});
