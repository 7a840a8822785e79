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
  const spread = (i: number, n: number): number => scale * 0.42 + (i * (1 - scale * 0.84)) / (n - 1);
  const slots = Array.from({ length: columns * rows }, (_, i): Slot => {
    return [spread(Math.floor(i / rows), columns), spread(i % rows, rows)];
  });
  return { scale, slots };
}

const ALONE: Formation = { scale: 0.94, slots: [[0.5, 0.48]] };

/** One to four figures of a kind, shoulder to shoulder. */
// prettier-ignore
const RANKS: Formation[] = [
  ALONE,
  { scale: 0.8, slots: [[0.33, 0.43], [0.66, 0.54]] },
  { scale: 0.72, slots: [[0.5, 0.35], [0.26, 0.6], [0.72, 0.61]] },
  { scale: 0.66, slots: [[0.38, 0.32], [0.75, 0.33], [0.25, 0.63], [0.62, 0.64]] },
];

/** Places for unlike groups, filled from the left: Toys first, then Mice. */
function apart(groups: number): Formation {
  // prettier-ignore
  if (groups === 2) return { scale: 0.74, slots: [[0.27, 0.44], [0.72, 0.57]] };
  // prettier-ignore
  if (groups === 3) return { scale: 0.62, slots: [[0.24, 0.66], [0.5, 0.3], [0.76, 0.67]] };
  if (groups === 4) return grid(2, 2, 0.57);
  if (groups <= 6) return grid(3, 2, 0.5);
  return grid(Math.ceil(groups / 3), 3, 0.4);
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

/** `free` holds the ids of those who can still move. */
export function arrange(pieces: Piece[], free: ReadonlySet<number>): Crowd {
  const groups = groupsOf(pieces, free);
  const crowd: Crowd = { stands: [], tallies: [] };
  const single = groups.length === 1;
  const { scale, slots } = single ? (RANKS[Math.min(pieces.length, RANKS.length) - 1] ?? ALONE) : apart(groups.length);

  groups.forEach((group, g) => {
    const [x, y] = slots[single ? 0 : g] ?? [0.5, 0.5];
    group.forEach((piece, i) => {
      const own = single ? slots[i] : undefined;
      const behind = !single && i === 1 && groups.length <= 3;
      const [dx, dy] = behind ? [x < 0.5 ? -0.09 : 0.09, -0.11] : [0, 0];
      const seen = own !== undefined || i === 0 || behind;
      crowd.stands.push({ piece, x: own?.[0] ?? x + dx, y: own?.[1] ?? y + dy, scale, seen });
    });
    const [first] = group;
    if (!first || group.length < 2) return;
    crowd.tallies.push({
      key: `${first.kind} ${first.pose}`,
      x: single ? 0.83 : Math.max(0.16, Math.min(0.84, x + (x < 0.5 ? -0.14 : 0.16))),
      y: single ? 0.84 : Math.min(0.85, y + scale * 0.36),
      count: group.length,
      free: group.filter(({ id }) => free.has(id)).length,
      toys: isToy(first),
    });
  });
  return crowd;
}
