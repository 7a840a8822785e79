/** Names and phrases for things in a view. */
import type {
  ArgumentView,
  CharacterView,
  Fate,
  Goal,
  OddsView,
  Phase,
  PlaceView,
  Stage,
  TreasureView,
  View,
  Who,
} from '../../generated/matrix';
import { counted } from '../../shell/words';

export type CardView = CharacterView | PlaceView | TreasureView;

export const REFEREE: Who = 0;

export const nameOf = (view: View, who: Who): string => view.players.find(({ id }) => id === who)?.name ?? 'Referee';

export const cardOf = (view: View, id: string | null): CardView | undefined =>
  [...view.characters, ...view.places, ...view.treasures].find((card) => card.id === id);

export const cardName = (view: View, id: string | null): string => cardOf(view, id)?.name ?? 'somewhere unknown';

/** A name as it stands inside a sentence: "to the Palace". */
export const midSentence = (name: string): string => name.replace(/^(The|An?) /, (word) => word.toLowerCase());

export const mention = (view: View, id: string | null): string => midSentence(cardName(view, id));

/** The name of a side or a faction. */
export const campName = (view: View, id: string | null): string | undefined =>
  [...view.sides, ...view.factions].find((camp) => camp.id === id)?.name;

export const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const turnName = ({ settings }: View, turn: number): string =>
  turn === 0 ? 'The opening' : `${settings.style === 'role-play' ? 'Scene' : 'Turn'} ${turn}`;

/** What a goal is worth, and to whom. */
export function worthOf(view: View, { owner, otherwise, points }: Goal): string {
  const named = (camp: string): string => midSentence(campName(view, camp) ?? camp);
  return `${counted(points, 'point')} to ${named(owner)}${otherwise ? `; if not, to ${named(otherwise)}` : ''}`;
}

export const oddsText = ({ needs, chance }: OddsView): string => `needs ${needs} (${percent(chance)})`;

export const PHASES: Record<Phase, string> = {
  picking: 'Choosing parts',
  moves: 'Free moves',
  writing: 'Writing',
  arguing: 'Arguments',
  scene: 'Role-play',
  verdict: 'The verdict',
  over: 'The curtain',
};

export const FATES: Record<Fate, string> = {
  succeeded: 'It happens',
  failed: 'It fails',
  discovered: 'Not there!',
  lapsed: 'No longer possible',
  fought: 'Settled by conflict',
  stalemate: 'Stalemate',
  withdrawn: 'Withdrawn',
  struck: 'Struck out',
};

export const STAGES: Record<Stage, string> = {
  answering: 'Open to answers',
  rating: 'With the referee',
  polling: 'Being polled',
  returned: 'Sent back',
  throwing: 'Ready to throw',
  conflict: 'Conflict!',
  settled: 'Settled',
};

export function titleOf({ kind, secret, id }: ArgumentView): string {
  const sort = { argument: secret ? 'Secret' : 'Argument', counter: 'Counter-argument', free: 'Outcome' }[kind];
  return `${sort} ${id}`;
}
