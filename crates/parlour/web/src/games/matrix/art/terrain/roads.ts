/** Roads between linked places. They keep to the ways between places, so that none seems to call on the way. */
import { overlaps, type Plan, type Plot, type Rect } from '../../map/layout';
import { GOLD, PAPER, line, oval, solid, type Shape } from '../shape';
import type { Point } from './pen';

/** The space between the outermost places, and round them. */
export const WAYS = { gap: 30, margin: 24 };
/** How far from a place's edge each lane runs: between two rows, and beside the frame. */
const LANES = { level: [15, 8, 22], upright: [6, 13] };
/** Roads that share a way are told apart by their ink. */
const INKS = ['#7a5230', '#a3281f', '#2b5494', '#2f6b3e', '#74406a'];
/** The more roads there are, the fewer courses are tried for each, so that a large map is still drawn at once. */
const EFFORT = 100_000;

const right = ({ x, w }: Rect): number => x + w;
const bottom = ({ y, h }: Rect): number => y + h;
const centre = ({ x, y, w, h }: Rect): Point => [x + w / 2, y + h / 2];

/** Where the straight way from the middle of `from` towards `to` leaves it. */
function gate(from: Rect, to: Rect): Point {
  const [[ax, ay], [bx, by]] = [centre(from), centre(to)];
  const t = Math.min((from.w / 2 - 4) / Math.abs(bx - ax), (from.h / 2 - 4) / Math.abs(by - ay), 1);
  return [ax + (bx - ax) * t, ay + (by - ay) * t];
}

/** Each straight stretch of a course, with a little room on either side. */
export const stretches = (course: Point[]): Rect[] =>
  course.slice(1).map(([bx, by], n) => {
    const [ax, ay] = course[n] ?? [bx, by];
    return { x: Math.min(ax, bx) - 2, y: Math.min(ay, by) - 2, w: Math.abs(bx - ax) + 4, h: Math.abs(by - ay) + 4 };
  });

/** The ways from a place out to a level lane. An inner place is left by its corner, clear of the cards round it. */
function exits(plot: Plot, y: number): Point[][] {
  const across = plot.depth ? [12, plot.w - 12] : [0.5, 0.25, 0.75, 0.12, 0.88].map((share) => plot.w * share);
  const edge = y < plot.y ? plot.y + 4 : bottom(plot) - 4;
  return across.map((x) => [
    [plot.x + x, edge],
    [plot.x + x, y],
  ]);
}

/** Every course that a road might take from `a` to `b`, whose outermost places are `A` and, after it, `B`. */
function courses([a, A]: [Plot, Plot], [b, B]: [Plot, Plot], { width }: Plan): Point[][] {
  if (A === B) return [[gate(a, b), gate(b, a)]];
  const joined = (outs: Point[][], ins: Point[][]): Point[][] =>
    outs.flatMap((out) => ins.map((back) => [...out, ...[...back].reverse()]));
  const below = LANES.level.map((by) => bottom(A) + by);
  const above = LANES.level.map((by) => B.y - by);
  const along = (lanes: number[]): Point[][] => lanes.flatMap((y) => joined(exits(a, y), exits(b, y)));

  if (A.y === B.y) {
    if (a === A && b === B && B.x - right(A) <= WAYS.gap) return [[gate(a, b), gate(b, a)]];
    return along(A.y > WAYS.margin ? above : below);
  }
  if (B.y - bottom(A) <= WAYS.gap) {
    const [from, to] = [Math.max(a.x, b.x), Math.min(right(a), right(b))];
    if (a !== A || b !== B || to - from < 60) return along(below);
    return [0.5, 0.25, 0.75].map((share) => [
      [from + (to - from) * share, bottom(a) - 4],
      [from + (to - from) * share, b.y + 4],
    ]);
  }
  const sides = LANES.upright.flatMap((by) => [WAYS.margin - by, width - WAYS.margin + by]);
  return sides.flatMap((x) => {
    const outTo = (plot: Plot, outer: Plot, lanes: number[]): Point[][] => {
      const edge = x < plot.x ? plot.x + 4 : right(plot) - 4;
      if (Math.min(Math.abs(outer.x - x), Math.abs(right(outer) - x)) > WAYS.margin) {
        return lanes.flatMap((y) => exits(plot, y).map((out): Point[] => [...out, [x, y]]));
      }
      return [0.5, 0.7, 0.3].map((share) => [
        [edge, plot.y + plot.h * share],
        [x, plot.y + plot.h * share],
      ]);
    };
    return joined(outTo(a, A, below), outTo(b, B, above));
  });
}

/** For each pair of places, the shortest course that keeps clear of the roads before it. */
export function routes(pairs: [Plot, Plot][], plan: Plan): Point[][] {
  const order = (plot: Plot): number => plan.plots.indexOf(plot);
  const within = (plot: Plot): [Plot, Plot] => [
    plot,
    plan.plots.find((outer) => outer.depth === 0 && overlaps(outer, plot)) ?? plot,
  ];
  const laid: Rect[] = [];
  const shared = (a: Rect, b: Rect): number =>
    Math.max(0, Math.min(right(a), right(b)) - Math.max(a.x, b.x)) *
    Math.max(0, Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y));
  const length = (parts: Rect[]): number => parts.reduce((sum, { w, h }) => sum + w + h, 0);
  const crowding = (parts: Rect[]): number =>
    parts.reduce((sum, own) => laid.reduce((sum, other) => sum + 6 * shared(own, other), sum), 0);
  return pairs.map(([a, b]) => {
    const all = order(a) < order(b) ? courses(within(a), within(b), plan) : courses(within(b), within(a), plan);
    const options = all
      .map((course) => ({ course, cost: length(stretches(course)) }))
      .sort((one, other) => one.cost - other.cost)
      .slice(0, Math.ceil(EFFORT / pairs.length ** 2));
    const costs = options.map(({ course, cost }) => cost + crowding(stretches(course)));
    const best = options[costs.indexOf(Math.min(...costs))]?.course ?? [];
    laid.push(...stretches(best));
    return best;
  });
}

export function road(course: Point[], n: number): Shape[] {
  const points = course.map(([x, y]): Point => [Math.round(x), Math.round(y)]);
  const d = `M${points.join('L')}`;
  const ends = [points[0], points.at(-1)].map((end) => (end ? oval(...end, 4) : ''));
  return [line(d, 5, PAPER), { ...line(d, 2.4, INKS[n % INKS.length]), dash: '7 4' }, solid(ends.join(''), GOLD)];
}
