/** The page's own phrases. The cast's names come from the scenario. */
import type { Ending, Fate, Finale, Names, Part, Sign, Square, View } from '../../generated/nutcracker';
import { groupsOf } from './board/crowd';
import { BOX, KITCHEN, type Piece } from './scene';

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Puts a name in for each `{key}`, and a capital at the start of each sentence. */
export function say(names: Names, text: string): string {
  return text.replace(/\{(\w+)\}/g, (_, key: keyof Names, at: number) =>
    /(^|[.!?] )$/.test(text.slice(0, at)) ? capital(names[key]) : names[key],
  );
}

/** What brought the battle to its end, without who won. */
export function endingStory(names: Names, { finale, winner }: Ending): string {
  const stories: Record<Finale, string> = {
    'carried-off': '{clara} is dragged into {kitchen}.',
    'king-beaten': '{king} is beaten, and his army runs.',
    'driven-off': 'The last of the {mice} is driven from the room.',
    dawn: 'Dawn breaks, and {clara} is still free.',
    stalemate: 'Long after dawn, the {mice} still have not got {clara} home.',
    resigned: `The ${winner === 'mice' ? '{toys}' : '{mice}'} give up the fight.`,
  };
  return say(names, stories[finale]);
}

/** "Clara", "a Soldier", "3 Mice". */
export function who(names: Names, kind: Part | 'cannon', count = 1): string {
  if (kind === 'cannon') return 'the cannon';
  if (kind !== 'soldiers' && kind !== 'mice') return names[kind];
  const one = kind === 'mice' ? names.mouse : names.soldier;
  return `${count} ${count === 1 ? one : names[kind]}`;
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
  if (place === KITCHEN) return capital(names.kitchen);
  return place === BOX ? 'The box' : place;
}

/** A word for a piece's state, unless it is the ordinary one. */
export function stateOf({ pose }: Piece): string | undefined {
  return pose === 'ready' || pose === 'free' ? undefined : pose;
}

const COMPASS: Record<string, string> = { n: 'north', e: 'east', s: 'south', w: 'west' };

/** A place and all that is in it, for a screen reader. `free` holds those who can still move. */
export function describe({ names, board }: View, place: Square, pieces: Piece[], free: ReadonlySet<number>): string {
  const scenery = { door: board.doors, 'the tree': board.pot, 'a present': board.presents };
  const parts = Object.entries(scenery).flatMap(([name, at]) => (at.includes(place) ? name : []));
  for (const group of groupsOf(pieces, free)) {
    const [first] = group;
    if (!first) continue;
    const words = [who(names, first.kind, group.length), stateOf(first) ?? []].flat();
    if (first.facing) words.push('facing', [...first.facing].map((c) => COMPASS[c]).join('-'));
    const able = group.filter(({ id }) => free.has(id)).length;
    if (able > 0) words.push(able === group.length ? '(can move)' : `(${able} can move)`);
    parts.push(words.join(' '));
  }
  return `${placeName(names, place)}: ${parts.join(', ') || 'empty'}`;
}
