/** The blanks to fill in for each effect and each of the referee's edits, and what may go in them. */
import { EFFECT_FORMS } from '../../../generated/effects';
import type { Edit, Effect, View } from '../../../generated/matrix';
import { titleOf, type CardView } from '../words';

type Listed =
  | 'character'
  | 'counter'
  | 'mine'
  | 'place'
  | 'treasure'
  | 'spot'
  | 'portable'
  | 'card'
  | 'anything'
  | 'side'
  | 'faction'
  | 'track'
  | 'player'
  | 'secret'
  | 'nature';

export interface Blank {
  label: string;
  sort: Listed | 'players' | 'name' | 'line' | 'text' | 'yes' | 'no' | 'number';
  /** Set if it may be left empty: what that means. */
  empty?: string;
}

export interface Form {
  title: string;
  blanks: Record<string, Blank>;
}

type Forms<T extends { type: string }> = {
  [K in T['type']]: { title: string; blanks: Record<Exclude<keyof Extract<T, { type: K }>, 'type'>, Blank> };
};

export interface Choice<T = string | number> {
  value: T;
  label: string;
}

const blank = (label: string, sort: Blank['sort'], empty?: string): Blank => ({ label, sort, empty });
const character = blank('Who', 'character');
const treasure = blank('What', 'treasure');

export const EFFECTS = Object.fromEntries(
  EFFECT_FORMS.map(({ kind, title, blanks }): [Effect['type'], Form] => [
    kind,
    { title, blanks: Object.fromEntries(blanks.map(({ field, ...rest }): [string, Blank] => [field, rest])) },
  ]),
) as Record<Effect['type'], Form>;

export const EDITS: Forms<Exclude<Edit, { type: 'effect' | 'add_counter' | 'show' | 'hide' }>> = {
  put: { title: 'Put a card somewhere', blanks: { card: blank('Card', 'portable'), at: blank('Where', 'spot') } },
  control: {
    title: 'Give a character to a player',
    blanks: { character, player: blank('Player', 'player', 'Nobody') },
  },
  knows: { title: 'Who knows what', blanks: { character, treasure, knows: blank('Knows it', 'yes') } },
  captor: {
    title: 'Imprison or free',
    blanks: { character, captor: blank('Captor', 'character', 'Nobody: set free') },
  },
  admit: {
    title: 'Admit or bar',
    blanks: { character, place: blank('Place', 'place'), admitted: blank('Admitted', 'yes') },
  },
  access: { title: 'Grant or withdraw access', blanks: { character, treasure, granted: blank('Has access', 'yes') } },
  authority: { title: 'Power of arrest', blanks: { character, authority: blank('Can arrest', 'yes') } },
  remove: {
    title: 'Remove or bring back',
    blanks: { card: blank('Card', 'anything'), removed: blank('Out of play', 'yes') },
  },
  describe: {
    title: 'Rewrite a card',
    blanks: { card: blank('Card', 'card'), name: blank('Name', 'name'), description: blank('Description', 'text') },
  },
  side: { title: 'Set a player’s side', blanks: { player: blank('Player', 'player'), side: blank('Side', 'side') } },
  track: { title: 'Set a track', blanks: { track: blank('Track', 'track'), value: blank('To', 'number') } },
  bonus: {
    title: 'Give or take bonuses',
    blanks: { player: blank('Player', 'player'), by: blank('How many', 'number') },
  },
  rename: { title: 'Rename a faction', blanks: { faction: blank('Faction', 'faction'), name: blank('Name', 'name') } },
  eliminate: {
    title: 'Eliminate or bring in a faction',
    blanks: { faction: blank('Faction', 'faction'), out: blank('Out of the game', 'yes') },
  },
};

/** Whether an edit means anything at this table. */
export function applies(view: View, form: Form): boolean {
  const unfillable = ({ sort, empty }: Blank): boolean => empty === undefined && listOf(view, sort)?.length === 0;
  return form === EDITS.bonus ? view.procedure.bonus !== null : !Object.values(form.blanks).some(unfillable);
}

export const named = <T>(things: { id: T; name: string }[]): Choice<T>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

export const choices = (view: View, sort: Blank['sort']): Choice[] => listOf(view, sort) ?? [];

/** A blank that is typed or ticked has no list. */
function listOf(view: View, sort: Blank['sort']): Choice[] | undefined {
  const cast = view.characters.filter(({ removed }) => !removed);
  const own = cast.filter(({ controller }) => controller === view.me);
  const cards: CardView[] = [...view.characters, ...view.treasures, ...view.places];
  const lists: Partial<Record<Blank['sort'], Choice[]>> = {
    character: named(cast),
    mine: named([...own, ...cast.filter((member) => !own.includes(member))]),
    counter: named(cast.filter(({ counter }) => counter)),
    place: named(view.places),
    treasure: named(view.treasures),
    spot: named([...view.places, ...cast]),
    portable: named([...cast, ...view.treasures]),
    card: named(cards),
    anything: named([...cards, ...[...view.crimes, ...view.evidence].map(({ id, text }) => ({ id, name: text }))]),
    side: named(view.sides),
    faction: named(view.factions),
    track: named(view.tracks),
    player: named(view.players),
    secret: view.arguments
      .filter(({ secret, kind }) => secret && kind === 'argument')
      .map((made) => ({ value: made.number, label: titleOf(made) })),
    nature: [{ value: 'knowledge', label: 'Knowledge' }],
  };
  return lists[sort];
}

/** A new effect or edit, with whatever has an obvious value filled in. */
export function begun<T extends { type: string }>(view: View, type: T['type'], { blanks }: Form): T {
  const start = ({ sort, empty }: Blank): unknown => {
    if (empty !== undefined) return undefined;
    if (sort === 'yes' || sort === 'no') return sort === 'yes';
    if (sort === 'number') return 1;
    if (sort === 'mine') return view.dossier?.characters[0] ?? '';
    const [only, another] = choices(view, sort);
    return only && !another ? only.value : '';
  };
  return { type, ...Object.fromEntries(Object.entries(blanks).map(([key, each]) => [key, start(each)])) } as T;
}

export const isFilled = (effect: Effect): boolean => Object.values(effect).every((value) => value !== '');
