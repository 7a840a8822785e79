/** The page's own phrases. The cast's names come from the scenario. */
import type {
  Backdrop,
  Ending,
  Fate,
  Finale,
  Kind,
  Names,
  Sign,
  Square,
  Terrain,
  View,
} from '../../generated/nutcracker';
import { capitalised } from '../../ui/words';
import { groupsOf } from './board/crowd';
import { BOX, KITCHEN, type Look, type Piece } from './scene';

/** Puts a name in for each `{key}`, and a capital at the start of each sentence. */
export function say(names: Names, text: string): string {
  return text.replace(/\{(\w+)\}/g, (_, key: keyof Names, at: number) =>
    /(^|[.!?] )$/.test(text.slice(0, at)) ? capitalised(names[key]) : names[key],
  );
}

/** What brought the battle to its end, without who won. */
export function endingStory({ names, script, clara }: View, { finale, winner }: Ending): string {
  const goal = script.goals.find(({ prize, progress }) => prize === 'win' && progress === 'met');
  const own = winner && finale !== 'resigned' ? script.story[`${winner}_win`].trim() : '';
  if (own || goal) return own || `Done: ${goal?.text}`;
  const stories: Record<Finale, string> = {
    'carried-off': '{clara} is dragged into {kitchen}.',
    'king-beaten': '{king} is beaten, and his army runs.',
    'driven-off': 'The last of the {mice} is driven away.',
    dawn: script.absent.includes('clara') ? 'Dawn breaks.' : 'Dawn breaks, and {clara} is still free.',
    stalemate:
      clara !== 'captive'
        ? 'Neither side can do any more.'
        : 'Long after dawn, the {mice} still have not got {clara} home.',
    resigned: `The ${winner === 'mice' ? '{toys}' : '{mice}'} give up the fight.`,
    goal: 'The deed is done.',
  };
  return say(names, stories[finale]);
}

/** "Clara", "1 Soldier", "3 Mice", "1 Hussar with the key". */
export function who(names: Names, figure: Piece['kind'] | Omit<Look, 'id'>, count = 1): string {
  const { kind, troop, bears = [] }: Omit<Look, 'id'> = typeof figure === 'string' ? { kind: figure } : figure;
  const load = bears.length > 0 ? ` with ${bears.map(({ name }) => name).join(' and ')}` : '';
  if (kind === 'cannon') return 'the cannon';
  if (kind !== 'soldiers' && kind !== 'mice') return names[kind] + load;
  const one = troop?.name ?? (kind === 'mice' ? names.mouse : names.soldier);
  return `${count} ${count === 1 ? one : (troop?.plural ?? names[kind])}${load}`;
}

export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

/** What is special about a kind of troop. */
export function traitsOf({ move, range, strike, row }: Kind): string {
  const safe = row?.flatMap((fate, n) => (fate === 'unscathed' ? n + 1 : []));
  const traits = [
    `moves ${move}`,
    range > 0 && `shoots ${range}`,
    strike > 0 && `takes ${strike} off an enemy’s die`,
    safe && (safe.length > 0 ? `unhurt on ${safe.join(', ')}` : 'never unhurt'),
  ];
  return traits.filter(Boolean).join('; ');
}

/** What a sort of terrain does. */
export function effectsOf(names: Names, { going, only, cover, screen }: Omit<Terrain, 'at'>): string {
  const effects = [
    { open: '', slow: 'a move ends here', slippery: 'slide one square farther', blocked: 'nobody can enter' }[going],
    only && `only the ${names[only]} can enter`,
    cover !== 0 && `${signed(cover)} to dice`,
    screen && 'stops shots',
  ];
  return effects.filter(Boolean).join('; ') || 'no effect';
}

export const FLOORS: Record<Backdrop, string> = {
  salon: 'The salon floor',
  attic: 'The attic floor',
  kitchen: 'The kitchen floor',
  forest: 'The forest floor',
  sweets: 'The Land of Sweets',
};

/** What stands on a `#`. */
export const OBSTACLES: Record<Backdrop, string> = {
  salon: 'present',
  attic: 'crate',
  kitchen: 'jar',
  forest: 'boulder',
  sweets: 'cake',
};

/** The turn as the clock shows it. Past dawn there is nothing left to count toward. */
export function clockFace(turn: number, dawn: number | null): string {
  return dawn && turn <= dawn ? `${turn}/${dawn}` : `${turn}`;
}

export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

export const fates: Record<Fate, string> = {
  unscathed: 'unhurt',
  retires: 'steps back',
  falls: 'topples',
  stunned: 'stunned',
  flees: 'flees',
};

/** Each sign, with the one that it beats. */
export const signs: [sign: Sign, beats: Sign][] = [
  ['cut', 'parry'],
  ['parry', 'thrust'],
  ['thrust', 'cut'],
];

export function placeName(names: Names, place: Square): string {
  if (place === KITCHEN) return capitalised(names.kitchen);
  return place === BOX ? 'The box' : place;
}

/** A word for a piece's state, unless it is the ordinary one. */
export function stateOf({ pose }: Piece): string | undefined {
  return pose === 'ready' || pose === 'free' ? undefined : pose;
}

const COMPASS: Record<string, string> = { n: 'north', e: 'east', s: 'south', w: 'west' };

/** What the scenario has put in a place: terrain, things and goals. */
export function featuresOf({ names, script }: View, place: Square): string[] {
  const terrain = script.terrain.filter(({ at }) => at.includes(place));
  const things = script.things.filter(({ at, bearer }) => at === place && bearer === null);
  const goals = script.goals.filter(({ at, progress }) => at.includes(place) && progress === 'open');
  return [
    ...terrain.map((sort) => `${sort.name} (${effectsOf(names, sort)})`),
    ...things.map(({ name }) => name),
    ...new Set(goals.map(({ side }) => `a goal of the ${names[side]}`)),
  ];
}

/** A place and all that is in it, for a screen reader. `free` holds those who can still move. */
export function describe(view: View, place: Square, pieces: Piece[], free: ReadonlySet<number>): string {
  const { names, board, script } = view;
  const scenery = { door: board.doors, 'the tree': board.pot, [`a ${OBSTACLES[script.backdrop]}`]: board.presents };
  const parts = Object.entries(scenery).flatMap(([name, at]) => (at.includes(place) ? name : []));
  parts.push(...featuresOf(view, place));
  for (const group of groupsOf(pieces, free)) {
    const [first] = group;
    if (!first) continue;
    const words = [who(names, first, group.length), stateOf(first) ?? []].flat();
    if (first.facing) words.push('facing', [...first.facing].map((c) => COMPASS[c]).join('-'));
    const able = group.filter(({ id }) => free.has(id)).length;
    if (able > 0) words.push(able === group.length ? '(can move)' : `(${able} can move)`);
    parts.push(words.join(' '));
  }
  return `${placeName(names, place)}: ${parts.join(', ') || 'empty'}`;
}
