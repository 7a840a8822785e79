/** Stands the figures of one square so that each kind and state can be seen and counted. */
import { grouped, isToy, type Piece } from '../scene';

/** Where a figure's middle is, and its size, as fractions of a cell. */
export interface Stand {
  piece: Piece;
  x: number;
  y: number;
  scale: number;
  /** False for one that is counted but hidden behind its fellows. */
  seen: boolean;
}

/** The number on a group: how many it has, and how many of them can still move. */
export interface Tally {
  key: string;
  x: number;
  y: number;
  count: number;
  free: number;
  toys: boolean;
  /** On a group at the others' feet, whose number is drawn small. */
  minor: boolean;
}

type Slot = readonly [x: number, y: number];
interface Formation {
  scale: number;
  slots: Slot[];
}

/** One to four figures of a kind, shoulder to shoulder, with a margin that keeps squares apart. */
// prettier-ignore
const RANKS: Formation[] = [
  { scale: 0.9, slots: [[0.5, 0.48]] },
  { scale: 0.72, slots: [[0.6, 0.42], [0.4, 0.56]] },
  { scale: 0.6, slots: [[0.5, 0.35], [0.32, 0.62], [0.66, 0.63]] },
  { scale: 0.57, slots: [[0.4, 0.33], [0.69, 0.34], [0.31, 0.63], [0.6, 0.64]] },
];

/** Up to this many unlike groups stand large, in a row. Those who are down, and any others, go small at their feet. */
const FOREMOST = 3;
/** The size of a row of one, two or three groups: with the square to itself, and with others at its feet. */
const SIZES = { alone: [0.9, 0.76, 0.64], above: [0.74, 0.66, 0.58] };
/** Broad pieces shrink to share a row. */
const SHRINK: Partial<Record<Piece['kind'], number>> = { cannon: 0.82, king: 0.9, mice: 0.84 };

const ORDER = ['cannon', 'soldiers', 'clara', 'prince', 'king', 'mice'];

/** What the figures of a group have in common. A thing's bearer stands alone. */
function likeness({ id, kind, pose, troop, bears }: Piece): string {
  return [kind, pose, troop?.name ?? [], bears?.length ? id : []].flat().join(' ');
}

/** Figures of one kind and state, with those who can still move first. */
export function groupsOf(pieces: Piece[], free: ReadonlySet<number>): Piece[][] {
  const sorted = [...pieces].sort(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
      likeness(a).localeCompare(likeness(b)) ||
      Number(free.has(b.id)) - Number(free.has(a.id)) ||
      a.id - b.id,
  );
  return [...grouped(sorted, likeness).values()];
}

export interface Crowd {
  stands: Stand[];
  tallies: Tally[];
}

function isDown({ kind, pose }: Piece): boolean {
  return (kind === 'soldiers' && pose === 'fallen') || (kind === 'mice' && pose === 'stunned');
}

/** Lowest for whoever a player most needs to find. */
function obscurity(piece: Piece): number {
  if (piece.kind === 'cannon') return 2;
  if (piece.bears?.length || (piece.kind !== 'soldiers' && piece.kind !== 'mice')) return 0;
  return isDown(piece) ? 4 : piece.pose === 'ready' ? 1 : 3;
}

interface Post extends Formation {
  group: Piece[];
  /** Where its number goes, so as to hide no face. */
  label: Slot;
  minor: boolean;
}

/** The middle of the `i`th of `count` places across a square. */
function across(i: number, count: number): number {
  return 0.06 + (0.88 * (i + 0.5)) / count;
}

function mainRow(groups: Piece[][], above: boolean): Post[] {
  const size = SIZES[above ? 'above' : 'alone'][groups.length - 1];
  return groups.map((group, i) => {
    const x = across(i, groups.length);
    const scale = size * ((groups.length > 1 && SHRINK[group[0].kind]) || 1);
    const aside = groups.length === 1 ? 0.85 : x + Math.sign(Math.round((x - 0.5) * 10)) * 0.1;
    const label: Slot = above ? [aside, 0.55] : [x, 0.86];
    return { group, scale, slots: [[x, above ? 0.02 + size / 2 : 0.47]], label, minor: false };
  });
}

function footRow(groups: Piece[][]): Post[] {
  const scale = [0.58, 0.48][groups.length - 1] ?? 0.36;
  return groups.map((group, i) => {
    const x = across(i, groups.length);
    const label: Slot = [groups.length === 1 ? 0.85 : Math.min(0.89, x + 0.14), 0.88];
    return { group, scale, slots: [[x - 0.06, 1 - scale / 2]], label, minor: true };
  });
}

function postsOf(groups: Piece[][], abreast: number): Post[] {
  if (groups.length === 1) {
    const [group] = groups;
    return [{ ...RANKS[Math.min(group.length, abreast) - 1], group, label: [0.83, 0.85], minor: false }];
  }
  const standing = groups.filter(([first]) => !isDown(first));
  const foremost = (standing.length > 0 ? standing : [...groups])
    .sort(([a], [b]) => obscurity(a) - obscurity(b))
    .slice(0, FOREMOST);
  const main = groups.filter((group) => foremost.includes(group));
  const rest = groups.filter((group) => !foremost.includes(group));
  return [...mainRow(main, rest.length > 0), ...footRow(rest)];
}

/** `free` holds the ids of those who can still move. At most `abreast` of a kind are drawn. */
export function arrange(pieces: Piece[], free: ReadonlySet<number>, abreast: number): Crowd {
  const crowd: Crowd = { stands: [], tallies: [] };
  for (const { group, scale, slots, label, minor } of postsOf(groupsOf(pieces, free), abreast)) {
    group.forEach((piece, i) => {
      const [x, y] = slots[i] ?? slots[0];
      crowd.stands.push({ piece, x, y, scale, seen: i < slots.length });
    });
    if (group.length < 2) continue;
    const [first] = group;
    crowd.tallies.push({
      key: likeness(first),
      x: label[0],
      y: label[1],
      count: group.length,
      free: group.filter(({ id }) => free.has(id)).length,
      toys: isToy(first),
      minor,
    });
  }
  return crowd;
}
