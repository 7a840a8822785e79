/** The named lists of a Matrix draft: what each entry's form holds, and how entries refer to one another. */
import type { Skill } from '../../../generated/matrix';
import type { MatrixDraft } from '../draft';
import type { Spec } from '../../../editor/fields/Field.svelte';
import { isSameName } from '../../../editor/names';
import { withValue } from '../../../editor/path';

export type List = 'factions' | 'sides' | 'places' | 'characters' | 'treasures' | 'counters' | 'tracks' | 'traits';
type Form<L extends List> = { [Key in keyof NonNullable<MatrixDraft[L]>[number]]?: Spec };

/** The list into which each key refers. */
export const REFERS: Record<string, List | undefined> = {
  inside: 'places',
  links: 'places',
  between: 'places',
  passage: 'places',
  place: 'places',
  admitted: 'places',
  reaches: 'places',
  side: 'sides',
  otherwise: 'sides',
  faction: 'factions',
  to: 'factions',
  holder: 'characters',
  character: 'characters',
  treasure: 'treasures',
  track: 'tracks',
};

/** The lists whose entries may have aliases. */
export const ALIASED: List[] = ['factions', 'sides', 'places', 'characters', 'treasures', 'counters', 'tracks'];

const description: Spec = { label: 'Description', kind: 'prose' };

const colour = (hint: string): Spec => ({ label: 'Colour', kind: 'line', empty: '#2b5494', hint });

export const phrases = (label: string, empty: string): Spec => ({
  label,
  kind: 'phrases',
  empty,
  hint: 'One to a line.',
});
export const SKILLS: Skill[] = ['stealth', 'persuasion', 'watching', 'travel', 'force', 'loyalty'];

/** `colour` is what only computer seats read. */
export const LISTS: { [L in List]: { title: string; noun: string; about: string; form: Form<L>; colour?: Form<L> } } = {
  factions: {
    title: 'Factions',
    noun: 'faction',
    about: 'Each player openly leads one faction, with aims of its own. Use these for a crisis.',
    form: {
      brief: { label: 'What everyone knows', kind: 'prose' },
      private_brief: { label: 'Private brief', kind: 'prose', hint: 'Only its player and the referee read this.' },
      colour: colour('For its counters and tracks.'),
      status: {
        label: 'At the start',
        kind: 'one',
        empty: 'playing',
        hint: 'One that is out has a seat, and joins later. An unplayed one has none.',
      },
    },
  },
  sides: {
    title: 'Sides',
    noun: 'side',
    about: 'Each player picks a side and a character in secret. Use these for a tale of spies.',
    form: { brief: { label: 'What it wants', kind: 'prose' } },
  },
  places: {
    title: 'Places',
    noun: 'place',
    about: 'Countries, towns or rooms. One may lie inside another.',
    form: {
      description,
      inside: { label: 'Inside', kind: 'one', empty: 'No other place' },
      links: { label: 'Linked to', kind: 'many', hint: 'A link runs both ways. Taking it needs an argument.' },
      passage: { label: 'Free passage to', kind: 'many', hint: 'A free move may go between there and here.' },
      restricted: { label: 'Only those admitted may walk in', kind: 'flag' },
      colour: colour('For its region, once you have drawn its outline on the map.'),
    },
    colour: { spots: phrases('Spots for a scene', 'by the card tables') },
  },
  characters: {
    title: 'Cast',
    noun: 'character',
    about: 'The people who act. For ships and regiments, use counters.',
    form: {
      description,
      place: { label: 'Starts in', kind: 'one', empty: 'Off the map' },
      faction: { label: 'Faction', kind: 'one', empty: 'None' },
      side: { label: 'Leans to', kind: 'one', empty: 'No side', hint: 'A guide for computer players only.' },
      traits: { label: 'Traits', kind: 'words', empty: 'clever, vain' },
      motives: { label: 'Motives', kind: 'words', empty: 'money, love' },
      admitted: { label: 'Admitted to', kind: 'many' },
      authority: { label: 'Can arrest', kind: 'flag' },
      private_brief: { label: 'Private brief', kind: 'prose', hint: 'Only its player and the referee read this.' },
    },
    colour: { short: { label: 'Short name', kind: 'line' }, sayings: phrases('Sayings', 'Orders are orders.') },
  },
  treasures: {
    title: 'Treasures',
    noun: 'treasure',
    about: 'Things to steal, and secrets to learn.',
    form: {
      description,
      nature: { label: 'Nature', kind: 'one', hint: 'A thing is carried by one. Knowledge can be shared.' },
      place: { label: 'Lies in', kind: 'one', empty: 'No place' },
      holder: { label: 'Or is held by', kind: 'one', empty: 'Nobody' },
    },
  },
  counters: {
    title: 'Counters',
    noun: 'counter',
    about: 'Units and markers, which can stand anywhere on the map. Drag each to where it starts.',
    form: {
      description,
      faction: { label: 'Faction', kind: 'one', empty: 'None' },
      symbol: {
        label: 'Symbol',
        kind: 'line',
        empty: 'infantry',
        hint: 'One from the list, a MIL-STD-2525 code, or up to three characters such as ⚑.',
      },
      strength: { label: 'Strength', kind: 'number', empty: 'None' },
      status: { label: 'Status', kind: 'line', empty: 'in port' },
      place: { label: 'Starts in', kind: 'one', empty: 'Wherever it stands' },
      marker: { label: 'A marker, not a unit', kind: 'flag' },
      hidden: { label: 'Hidden from all but its faction', kind: 'flag' },
    },
  },
  tracks: {
    title: 'Tracks',
    noun: 'track',
    about: 'Numbers that arguments push up and down, such as Tension or Food.',
    form: {
      description,
      min: { label: 'Lowest', kind: 'number', empty: '0' },
      max: { label: 'Highest', kind: 'number', empty: '10' },
      start: { label: 'Starts at', kind: 'number', empty: 'The lowest' },
      steps: {
        ...phrases('Labels for its steps', 'Calm'),
        hint: 'One to a line, from the lowest. They set the highest.',
      },
      faction: { label: 'Belongs to', kind: 'one', empty: 'Nobody' },
      secret: { label: 'Secret: only its faction and the referee see it', kind: 'flag' },
    },
    colour: {
      raised_by: phrases('It is raised by', 'calling a strike'),
      lowered_by: phrases('It is lowered by', 'offering talks'),
      traits: { label: 'Traits that help to move it', kind: 'words', empty: 'persuasive' },
    },
  },
  traits: {
    title: 'Traits',
    noun: 'trait',
    about: 'What a character’s trait is good and bad for. Common ones, such as clever or clumsy, need no entry.',
    form: { helps: { label: 'Helps with', kind: 'many' }, hinders: { label: 'Hinders', kind: 'many' } },
  },
};

export const namesIn = (draft: MatrixDraft, list: List | undefined): string[] =>
  (list && draft[list]?.map(({ name }) => name)) ?? [];

/** What a key may name. A `character` may be a counter. */
export const namesFor = (draft: MatrixDraft, key: string): string[] => [
  ...namesIn(draft, REFERS[key]),
  ...(key === 'character' ? namesIn(draft, 'counters') : []),
];

/** Whether a name could stand for the entry at `index` and no other. */
export function isDistinct(draft: MatrixDraft, list: List, index: number, name: string): boolean {
  return name.trim() !== '' && !namesIn(draft, list).some((other, n) => n !== index && isSameName(other, name));
}

/** `value` with every reference to `from` in `list` made to `to`, or dropped. */
function redirected<T>(value: T, list: List, from: string, to?: string): T {
  if (Array.isArray(value)) return value.map((item) => redirected(item, list, from, to)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const follow = (name: unknown): unknown[] => (name !== from ? [name] : to === undefined ? [] : [to]);
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    // A goal's character may be a counter, and the file's own `links` are tables and no names.
    const refers = REFERS[key] === list || (key === 'character' && list === 'counters');
    if (!refers || typeof [inner].flat()[0] === 'object') return [[key, redirected(inner, list, from, to)]];
    return Array.isArray(inner) ? [[key, inner.flatMap(follow)]] : follow(inner).map((name) => [key, name]);
  });
  return Object.fromEntries(entries);
}

/** The draft once the entry called `from` in `list` is called `to`, or is gone: references and aliases follow it. */
export function followed(draft: MatrixDraft, list: List, from: string, to?: string): MatrixDraft {
  const { aliases = {}, ...rest } = draft;
  const entries = Object.entries(aliases);
  // A side and a place may share a name, and then its aliases too.
  const shared = ALIASED.some((other) => namesIn(draft, other).includes(from));
  const moved = to === undefined ? [] : entries.flatMap(([name, all]) => (name === from ? [[to, all] as const] : []));
  const kept = [...entries.filter(([name]) => name !== from || shared), ...moved];
  return { ...redirected(rest, list, from, to), ...(kept.length > 0 && { aliases: Object.fromEntries(kept) }) };
}

export function withoutEntry(draft: MatrixDraft, list: List, index: number): MatrixDraft {
  const name = namesIn(draft, list)[index] ?? '';
  const rest = withValue(draft, [list, index], undefined);
  const left = isDistinct(draft, list, index, name) ? followed(rest, list, name) : rest;
  return left.links ? { ...left, links: left.links.filter(({ between }) => between.length > 1) } : left;
}

export function withNewEntry(draft: MatrixDraft, list: List): MatrixDraft {
  const names = namesIn(draft, list);
  const stem = `New ${LISTS[list].noun}`;
  let name = stem;
  for (let n = 2; names.includes(name); n++) name = `${stem} ${n}`;
  const fields =
    list === 'treasures'
      ? { nature: 'thing', place: draft.places?.[0]?.name }
      : list === 'counters'
        ? { position: [30 + 10 * (names.length % 5), 30 + 10 * (Math.floor(names.length / 5) % 5)] }
        : {};
  return withValue(draft, [list, names.length], { name, ...fields });
}

/** Whether the sides are no more than names and briefs, so that nothing is lost by making factions of them. */
export const sidesCanLead = ({ sides, factions, scoring }: MatrixDraft): boolean =>
  Boolean(sides?.length && !factions?.length && !scoring?.length);

/** Each side becomes a faction, which controls the characters who leaned to it. */
export function withSidesAsFactions({ sides, characters, ...rest }: MatrixDraft): MatrixDraft {
  const cast = characters?.map(({ side, ...card }) => (side ? { ...card, faction: side } : card));
  return { ...rest, players: undefined, factions: sides, characters: cast };
}
