/** Stands the figures of one square so that one sees at a glance who matters, whose it is, and how many stand. */
import { grouped, isToy, isTroop, type Piece } from '../scene';

/** Where a figure's middle is, and its size, as fractions of a cell. */
export interface Stand {
  piece: Piece;
  x: number;
  y: number;
  scale: number;
  /** False for one that is counted but hidden behind its fellows. */
  seen: boolean;
}

export type Footing = 'standing' | 'down' | 'fleeing';

/** How many of one side's troops in a square are on one footing, and how many of those can still move. */
export interface Tally {
  key: string;
  /** Its outer edge: the left for the Toys, and the right for the Mice. */
  x: number;
  y: number;
  count: number;
  free: number;
  toys: boolean;
  footing: Footing;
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

/** Three troops beside their cannon, where squares are large. */
// prettier-ignore
const CREW: Formation = { scale: 0.58, slots: [[0.68, 0.64], [0.56, 0.34], [0.8, 0.38]] };

/** The size of one, two or three principals in a crowd, and the distance between their middles. */
const LEADS = [
  { scale: 0.92, apart: 0 },
  { scale: 0.82, apart: 0.38 },
  { scale: 0.74, apart: 0.29 },
];
/** Clara in her cage is the biggest thing on the board, and any leader stands at her shoulder. */
const CAGED = { scale: 1.12, leader: 0.76 };
/** Broad pieces shrink to share a square. */
const SHRINK: Partial<Record<Piece['kind'], number>> = { cannon: 0.85, mice: 0.9 };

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

export function isPrincipal({ kind }: Piece): boolean {
  return kind === 'clara' || kind === 'prince' || kind === 'king';
}

export function footingOf({ pose }: Piece): Footing {
  if (pose === 'fallen' || pose === 'stunned') return 'down';
  return pose === 'fleeing' ? 'fleeing' : 'standing';
}

interface Post extends Formation {
  group: Piece[];
}

/** Groups side by side, with their middles from `left` to `right`. */
function row(groups: Piece[][], [left, right]: [number, number], y: number, size: number): Post[] {
  return groups.map((group, i) => {
    const x = groups.length > 1 ? left + ((right - left) * i) / (groups.length - 1) : (left + right) / 2;
    return { group, scale: size * (SHRINK[group[0].kind] ?? 1), slots: [[x, y]] };
  });
}

/** Each side's groups, from its own edge of the square toward the middle. */
function wings(groups: Piece[][], inset: number, y: number, size: number): Post[] {
  const [toys, mice] = [true, false].map((side) => groups.filter(([first]) => isToy(first) === side));
  const reach = ({ length }: Piece[][]): number => inset + Math.min(0.45 - inset, (length - 1) * 0.2);
  return [...row(toys, [inset, reach(toys)], y, size), ...row(mice, [1 - reach(mice), 1 - inset], y, size)];
}

/**
 * The groups that there is room to draw; the numbers tell of the rest. Principals, a cannon and a thing's bearer always
 * are. Then comes one group for each side, on its feet if any is, and then a fallen Toy who might be helped.
 */
function clearest(groups: Piece[][], abreast: number): Piece[][] {
  const leads = groups.filter(([first]) => isPrincipal(first)).length;
  const isSmall = abreast <= 2;
  if (groups.length <= 2 || (!isSmall && leads === 0)) return groups;
  const need = ([one]: Piece[]): number => {
    if (!isTroop(one) || one.bears?.length) return 0;
    const fellows = groups.map(([first]) => first).filter(({ kind }) => kind === one.kind);
    if (one === (fellows.find((fellow) => footingOf(fellow) === 'standing') ?? fellows[0])) return 1;
    return isToy(one) && footingOf(one) === 'down' ? 2 : Infinity;
  };
  const room = (isSmall ? 3 : 4) - Number(leads > 1);
  const wanted = groups.filter((group) => need(group) < Infinity).sort((a, b) => need(a) - need(b));
  return groups.filter((group) => need(group) === 0 || wanted.slice(0, room).includes(group));
}

/** Principals stand large in the middle, with troops at their shoulders, and those who are down at their feet. */
function postsOf(groups: Piece[][], abreast: number): Post[] {
  const leads = groups.filter(([first]) => isPrincipal(first));
  if (groups.length === 1) {
    const [group] = groups;
    return leads.length > 0
      ? row(leads, [0.5, 0.5], 0.46, group[0].pose === 'captive' ? CAGED.scale : 1)
      : [{ ...RANKS[Math.min(group.length, abreast) - 1], group }];
  }
  if (groups.length === 2 && groups[0][0].kind === 'cannon' && groups[1].length > 1 && abreast > 2) {
    return [...row([groups[0]], [0.3, 0.3], 0.46, 0.74), { ...CREW, group: groups[1] }];
  }
  const others = groups.filter((group) => !leads.includes(group));
  const down = others.filter(([first]) => footingOf(first) === 'down');
  const up = others.filter((group) => !down.includes(group));
  const lying = wings(down, 0.3, 0.63, up.length + leads.length > 0 ? 0.54 : 0.62);
  if (leads.length === 0) {
    const size = [0.78, 0.76, 0.66][up.length - 1] ?? 0.56;
    const edge = up.length > 2 ? 0.22 : 0.29;
    return [...row(up, [edge, 1 - edge], down.length > 0 ? 0.38 : 0.44, size), ...lying];
  }
  // A leader who is down lies along the top, clear of the numbers, and any who stand keep below him.
  const felled = leads.filter(([one]) => footingOf(one) === 'down');
  const afoot = leads.filter((group) => !felled.includes(group));
  const caged = afoot.find(([one]) => one.pose === 'captive');
  const laid =
    afoot.length > 0 ? wings(felled, caged ? 0.3 : 0.48, caged ? -0.1 : 0.03, 0.82) : wings(felled, 0.45, 0.2, 0.88);
  if (caged) {
    const leaders = afoot.filter((group) => group !== caged);
    const aside = 0.5 + [...leaders, ...felled].reduce((sum, [one]) => sum + (isToy(one) ? 0.14 : -0.14), 0);
    const behind = [...wings(up, 0.14, 0.26, 0.54), ...wings(leaders, 0.16, 0.36, CAGED.leader)];
    return [...behind, ...lying, ...laid, ...row([caged], [aside, aside], 0.42, CAGED.scale)];
  }
  if (afoot.length === 0) return [...wings(up, 0.3, 0.62, 0.6), ...lying, ...laid];
  const { scale, apart } = LEADS[afoot.length - 1];
  const half = (apart * (afoot.length - 1)) / 2;
  if (felled.length > 0) {
    return [...wings(up, 0.16, 0.58, 0.5), ...lying, ...laid, ...row(afoot, [0.5 - half, 0.5 + half], 0.66, 0.68)];
  }
  // A lone principal steps aside for those who are all on one hand.
  const lean = afoot.length > 1 ? 0 : Number(up.some(([one]) => isToy(one))) - Number(up.some(([one]) => !isToy(one)));
  const middle = 0.5 + lean * 0.1;
  const behind = leads.length > 1 ? wings(up, 0.15, 0.3, 0.54) : wings(up, lean ? 0.22 : 0.18, 0.36, 0.64);
  return [...behind, ...lying, ...row(afoot, [middle - half, middle + half], 0.48, scale)];
}

/** Each side's numbers rise from its own bottom corner, which leaves the middle clear. A troop with the square to itself needs none. */
function talliesOf(pieces: Piece[], free: ReadonlySet<number>): Tally[] {
  if (pieces.length < 2) return [];
  return [true, false].flatMap((toys) => {
    let above = 0;
    return (['standing', 'down', 'fleeing'] as const).flatMap((footing): Tally[] => {
      const troops = pieces.filter((one) => isTroop(one) && isToy(one) === toys && footingOf(one) === footing);
      const [count, able] = [troops.length, troops.filter(({ id }) => free.has(id)).length];
      if (count === 0 || (footing === 'fleeing' && count === 1)) return [];
      const [x, y] = [0.03, 0.85 - 0.23 * above++];
      return [{ key: `${toys} ${footing}`, x: toys ? x : 1 - x, y, count, free: able, toys, footing }];
    });
  });
}

export function tallyText({ count, free }: Pick<Tally, 'count' | 'free'>): string {
  return free > 0 && free < count ? `${free}/${count}` : `${count}`;
}

/** In hundredths of a cell. */
export function tallyWidth(tally: Pick<Tally, 'count' | 'free'>): number {
  return 14 + tallyText(tally).length * 13;
}

/** `free` holds the ids of those who can still move. At most `abreast` of a kind are drawn. */
export function arrange(pieces: Piece[], free: ReadonlySet<number>, abreast: number): Crowd {
  const groups = groupsOf(pieces, free);
  const drawn = clearest(groups, abreast);
  const counted = groups.flatMap((group): Post[] => (drawn.includes(group) ? [] : [{ group, scale: 0.5, slots: [] }]));
  const stands = [...postsOf(drawn, abreast), ...counted].flatMap(({ group, scale, slots }) =>
    group.map((piece, i): Stand => {
      const [x, y] = slots[i] ?? slots[0] ?? [0.5, 0.5];
      return { piece, x, y, scale, seen: i < slots.length };
    }),
  );
  return { stands, tallies: talliesOf(pieces, free) };
}
