/** Names and phrases for things in a view. */
import type {
  ArgumentView,
  CharacterView,
  Fate,
  Goal,
  OddsView,
  Phase,
  PlaceView,
  PlayerView,
  Riders,
  Stage,
  TrackView,
  TreasureView,
  View,
  Who,
} from '../../generated/matrix';
import { counted, joined } from '../../ui/words';

export type CardView = CharacterView | PlaceView | TreasureView;

export const REFEREE: Who = 0;

export const nameOf = (view: View, who: Who): string => view.players.find(({ id }) => id === who)?.name ?? 'Referee';

/** The other players whose factions, if they have any, are in play. */
export const othersInPlay = ({ players, factions }: View, who: Who | undefined): PlayerView[] =>
  players.filter(({ id }) => id !== who && !factions.some(({ player, out }) => player === id && out));

export const cardOf = (view: View, id: string | null): CardView | undefined =>
  [...view.characters, ...view.places, ...view.treasures].find((card) => card.id === id);

export const cardName = (view: View, id: string | null): string => cardOf(view, id)?.name ?? 'somewhere unknown';

/** A name as it stands inside a sentence: "to the Palace". */
export const midSentence = (name: string): string => name.replace(/^(The|An?) /, (word) => word.toLowerCase());

export const mention = (view: View, id: string | null): string => midSentence(cardName(view, id));

/** The name of a side or a faction. */
export const campName = (view: View, id: string | null): string | undefined =>
  [...view.sides, ...view.factions].find((camp) => camp.id === id)?.name;

/** "Ann, Bob and Cy". */
export const namesOf = (view: View, people: Who[]): string => joined(people.map((who) => nameOf(view, who)));

/** A track's value, by its label if it has one. */
export const levelOf = ({ min, steps }: Pick<TrackView, 'min' | 'steps'>, value: number): string =>
  steps[value - min] ?? String(value);

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** The lines before a practice turn count as turn -1. */
export function turnName({ settings, procedure, phase }: View, turn: number): string {
  if (turn <= 0) return turn === 0 && procedure.practice && phase !== 'picking' ? 'The practice turn' : 'The opening';
  const date = procedure.dates[turn - 1];
  return `${settings.style === 'role-play' ? 'Scene' : 'Turn'} ${turn}${date ? ` (${date})` : ''}`;
}

/** What a goal is worth, and to whom. */
export function worthOf(view: View, { owner, otherwise, points }: Goal): string {
  const named = (camp: string): string => midSentence(campName(view, camp) ?? camp);
  return `${counted(points, 'point')} to ${named(owner)}${otherwise ? `; if not, to ${named(otherwise)}` : ''}`;
}

export const oddsText = ({ needs, chance }: OddsView): string => `needs ${needs} (${percent(chance)})`;

/** A throw for so many more pros than cons: "two dice +1 (72%)". */
export function weighedText({ desk, procedure }: View, net: number): string {
  const chances = desk?.net_chances ?? [];
  const [, chance] = chances.findLast(([count]) => count <= net) ?? chances[0] ?? [0, 0];
  return `${procedure.own_dice ? 'the' : 'two'} dice ${net < 0 ? '−' : '+'}${Math.abs(net)} (${percent(chance)})`;
}

/** What a scenario's own procedure adds to an argument, in sentences. */
export function ridersText(view: View, { partners, spent, project, saves }: Riders): string[] {
  const names = (people: Who[]): string => joined(people.map((who) => midSentence(nameOf(view, who))));
  return [
    partners.length > 0 && `Made jointly with ${names(partners)}.`,
    spent > 0 && `${spent} ${view.procedure.bonus?.name} spent.`,
    project && `A project: success ${project.stage} of ${project.stages}. Its effects wait for the last.`,
    saves.length > 0 && `If it succeeds, ${names(saves)} may make a saving argument.`,
  ].flatMap((sentence) => sentence || []);
}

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

export function titleOf({ kind, secret, veiled, id }: ArgumentView): string {
  const open = veiled ? 'Submission' : 'Argument';
  const sort = { argument: secret ? 'Secret' : open, counter: 'Counter-argument', free: 'Outcome' }[kind];
  return `${sort} ${id}`;
}
