/** What a Matrix Game's cards and sheets say. */
import { counted } from '../../../ui/words';
import type { MatrixDraft } from '../draft';
import type { Pictured } from '../editor/chart';
import { midSentence } from '../words';
import type {
  CharacterDraft,
  ConditionDraft,
  CounterDraft,
  PlaceDraft,
  TreasureDraft,
} from '../../../generated/matrix';

export interface Face {
  kind: 'character' | 'place' | 'treasure';
  card: Pictured;
  text: string;
  facts: string;
  /** Whether this holds what the card before had no room for. */
  continued: boolean;
}

/** What a card holds in legible type, with its picture and without, in widths of a Latin letter. */
const ROOM = { first: 700, further: 1200, line: 45 };

const widthOf = (letter: string): number => (letter === '\n' ? ROOM.line : letter >= '\u2e80' ? 2 : 1);
const sizeOf = (text: string): number => [...text].reduce((sum, letter) => sum + widthOf(letter), 0);

/** As much of `text` as fits, cut between words if it can be, and the rest. */
function cut(text: string, room: number): [string, string] {
  let [end, gap, used] = [0, 0, 0];
  for (const letter of text) {
    used += widthOf(letter);
    if (used > room)
      return gap > end / 2 ? [text.slice(0, gap), text.slice(gap + 1)] : [text.slice(0, end), text.slice(end)];
    if (/\s/.test(letter)) gap = end;
    end += letter.length;
  }
  return [text, ''];
}

function faces(kind: Face['kind'], card: Pictured & { description?: string }, known: string[]): Face[] {
  let [text, facts] = [card.description?.trim() ?? '', known.join('\n')];
  const all: Face[] = [];
  do {
    const room = all.length ? ROOM.further : ROOM.first;
    const [words, moreWords] = cut(text, room);
    const [lines, moreLines] = moreWords ? ['', facts] : cut(facts, room - sizeOf(words));
    all.push({ kind, card, text: words, facts: lines, continued: all.length > 0 });
    [text, facts] = [moreWords, moreLines];
  } while (text || facts);
  return all;
}

/** A line such as "Traits: bold, vain", or none if there is nothing to say. */
function fact(label: string, value?: string | string[] | null): string[] {
  const words = [...new Set([value ?? []].flat())].map(midSentence).join(', ');
  return words ? [`${label} ${words}`] : [];
}

export function placeFacts({ places = [], links = [] }: MatrixDraft, place: PlaceDraft): string[] {
  const bothWays = (key: 'links' | 'passage'): string[] => [
    ...(place[key] ?? []),
    ...places.filter((other) => other[key]?.includes(place.name)).map(({ name }) => name),
  ];
  return [
    ...fact('Inside', place.inside),
    ...fact('Linked to', bothWays('links')),
    ...links.flatMap(({ between, kind = 'road' }) =>
      between.includes(place.name)
        ? fact(
            `By ${kind} to`,
            between.filter((end) => end !== place.name),
          )
        : [],
    ),
    ...fact('Free passage to', bothWays('passage')),
    ...(place.restricted ? ['Only those admitted may walk in'] : []),
  ];
}

const characterFacts = (card: CharacterDraft): string[] => [
  ...fact('Faction:', card.faction),
  ...fact('Starts in', card.place),
  ...fact('Traits:', card.traits),
  ...fact('Wants:', card.motives),
  ...fact('Admitted to', card.admitted),
  ...(card.authority ? ['Can arrest'] : []),
];

const treasureFacts = (card: TreasureDraft): string[] => [
  card.nature === 'knowledge' ? 'Knowledge: it can only be copied' : 'A thing: it can be taken or copied',
  ...fact('Starts in', card.place),
  ...fact('Starts with', card.holder),
];

/** Every card. None carries a secret: leanings and private briefs are on other sheets. */
export const deckOf = (draft: MatrixDraft): Face[] => [
  ...(draft.characters ?? []).flatMap((card) => faces('character', card, characterFacts(card))),
  ...(draft.places ?? []).flatMap((card) => faces('place', card, placeFacts(draft, card))),
  ...(draft.treasures ?? []).flatMap((card) => faces('treasure', card, treasureFacts(card))),
];

/** How a character or a counter starts, to follow its name. */
export function startOf({ place, strength, status, hidden }: Partial<CounterDraft>): string {
  const parts = [
    place && `in ${midSentence(place)}`,
    strength != null && `strength ${strength}`,
    status,
    hidden && 'hidden',
  ];
  return parts.flatMap((part) => (part ? [`, ${part}`] : [])).join('');
}

export const pointsText = (points?: number | null): string => counted(points ?? 1, 'point');

export function conditionText({ treasure, character, reaches, track, at_least, at_most }: ConditionDraft): string {
  if (!track) return `the game ends with ${midSentence(treasure ?? character ?? '')} in ${midSentence(reaches ?? '')}`;
  if (at_least == null) return `${track} ends at ${at_most} or less`;
  return at_most == null ? `${track} ends at ${at_least} or more` : `${track} ends from ${at_least} to ${at_most}`;
}
