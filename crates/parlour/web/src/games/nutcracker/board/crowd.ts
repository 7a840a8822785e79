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
}

type Slot = readonly [x: number, y: number];
interface Formation {
  scale: number;
  slots: Slot[];
}

function grid(columns: number, rows: number, scale: number): Formation {
  const spread = (i: number, n: number): number => scale / 2 + (i * (1 - scale)) / (n - 1);
  const slots = Array.from({ length: columns * rows }, (_, i): Slot => {
    return [spread(Math.floor(i / rows), columns), spread(i % rows, rows)];
  });
  return { scale, slots };
}

const ALONE: Formation = { scale: 0.9, slots: [[0.5, 0.48]] };

/** One to four figures of a kind, shoulder to shoulder, with a margin that keeps squares apart. */
// prettier-ignore
const RANKS: Formation[] = [
  ALONE,
  { scale: 0.72, slots: [[0.6, 0.42], [0.4, 0.56]] },
  { scale: 0.6, slots: [[0.5, 0.35], [0.32, 0.62], [0.66, 0.63]] },
  { scale: 0.57, slots: [[0.4, 0.33], [0.69, 0.34], [0.31, 0.63], [0.6, 0.64]] },
];

/** Places for two and for three unlike groups, filled from the left: Toys first, then Mice. */
// prettier-ignore
const MIXED: Formation[] = [
  { scale: 0.66, slots: [[0.3, 0.38], [0.68, 0.62]] },
  { scale: 0.56, slots: [[0.27, 0.7], [0.44, 0.3], [0.73, 0.68]] },
];

function apart(groups: number): Formation {
  if (groups <= 3) return MIXED[groups - 2] ?? ALONE;
  if (groups === 4) return grid(2, 2, 0.52);
  return groups <= 6 ? grid(3, 2, 0.46) : grid(Math.ceil(groups / 3), 3, 0.38);
}

/** A group's number goes in a corner of the square, where it hides no face. */
function corner([x, y]: Slot, groups: number): Slot {
  if (groups === 1) return [0.83, 0.84];
  if (groups === 2) return [x < 0.5 ? 0.16 : 0.85, x < 0.5 ? 0.74 : 0.86];
  if (groups === 3) return y < 0.5 ? [0.82, 0.37] : [x < 0.5 ? 0.15 : 0.85, 0.87];
  return [x < 0.4 ? 0.14 : x > 0.6 ? 0.86 : x, Math.min(0.87, y + 0.14)];
}

const ORDER = ['cannon', 'soldiers', 'clara', 'prince', 'king', 'mice'];

/** Figures of one kind and state, with those who can still move first. */
export function groupsOf(pieces: Piece[], free: ReadonlySet<number>): Piece[][] {
  const sorted = [...pieces].sort(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
      a.pose.localeCompare(b.pose) ||
      Number(free.has(b.id)) - Number(free.has(a.id)) ||
      a.id - b.id,
  );
  return [...grouped(sorted, ({ kind, pose }) => `${kind} ${pose}`).values()];
}

export interface Crowd {
  stands: Stand[];
  tallies: Tally[];
}

/** `free` holds the ids of those who can still move. At most `abreast` of a kind are drawn. */
export function arrange(pieces: Piece[], free: ReadonlySet<number>, abreast: number): Crowd {
  const groups = groupsOf(pieces, free);
  const crowd: Crowd = { stands: [], tallies: [] };
  const single = groups.length === 1;
  const { scale, slots } = single ? (RANKS[Math.min(pieces.length, abreast) - 1] ?? ALONE) : apart(groups.length);

  groups.forEach((group, g) => {
    const own = single ? slots : slots.slice(g, g + 1);
    const [lead = [0.5, 0.5]] = own;
    group.forEach((piece, i) => {
      const [x, y] = own[i] ?? lead;
      crowd.stands.push({ piece, x, y, scale, seen: i < own.length });
    });
    const [first] = group;
    if (!first || group.length < 2) return;
    const [x, y] = corner(lead, groups.length);
    crowd.tallies.push({
      key: `${first.kind} ${first.pose}`,
      x,
      y,
      count: group.length,
      free: group.filter(({ id }) => free.has(id)).length,
      toys: isToy(first),
    });
  });
  return crowd;
}
