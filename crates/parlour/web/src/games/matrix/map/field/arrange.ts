/** Where everything stands on a map that things can be put anywhere on, at one size. The screen and paper share it. */
import type { Point } from '../../art/terrain/pen';
import { overlaps, type Rect, type Size } from '../layout';
import type { Chart, Field, Piece } from '../piece';

export interface Site {
  place: Chart['places'][number];
  at: Point;
  region: boolean;
  label: Rect;
}

export interface Token {
  piece: Piece;
  box: Rect;
  /** Where its name has room. A name is shown whole or not at all. */
  label?: Rect;
}

export interface Arrangement {
  sites: Site[];
  tokens: Token[];
}

/** The shape of a map that has no picture. */
export const DRAWN_ASPECT = 3 / 2;
export const TYPE = { token: 11, place: 13 };
const WIDEST = { token: 92, place: 190 };

/** About the room that a name takes, once wrapped. */
function measure(name: string, kind: keyof typeof TYPE, letter = 0.58): Size {
  const widthOf = (text: string): number =>
    [...text].reduce((sum, each) => sum + (each >= '\u2e80' ? 1 : letter), 0) * TYPE[kind];
  const [lines, widest] = [[0], WIDEST[kind]];
  for (const word of name.split(' ').map((each) => widthOf(`${each} `))) {
    const last = lines.pop() ?? 0;
    lines.push(...(last > 0 && last + word > widest ? [last, word] : [last + word]));
  }
  const rows = lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(line / (1.4 * widest))), 0);
  return { w: Math.min(1.4 * widest, Math.max(...lines)) + 4, h: rows * (TYPE[kind] + 1) + 2 };
}

const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Each place's point, from 0 to 100. One that gives none lies by the place around it, or else along the foot. */
function pointsOf({ places }: Chart, { regions }: Field): Map<string, Point> {
  const points = new Map<string, Point>();
  for (const { id, position } of places) {
    const outline = regions.find(({ place }) => place === id)?.outline;
    const middle = outline && ([0, 1].map((axis) => mean(outline.map((corner) => corner[axis] ?? 0))) as Point);
    const point = position ?? middle;
    if (point) points.set(id, point);
  }
  const loose = places.filter(({ id }) => !points.has(id));
  loose.forEach(({ id, parent }, n) => {
    const [outer, siblings] = [points.get(parent ?? ''), loose.slice(0, n).filter((it) => it.parent === parent)];
    const across = Math.min(6, loose.length);
    const foot: Point = [(100 * ((n % across) + 0.5)) / across, Math.max(4, 86 - 16 * Math.floor(n / across))];
    points.set(id, outer ? [Math.min(96, outer[0] + 5), Math.min(96, outer[1] + 7 * (1 + siblings.length))] : foot);
  });
  return points;
}

/** The cells of a grid around its origin, the nearest first, and those below before those above. */
const CELLS = Array.from({ length: 25 * 25 }, (_, n): Point => [(n % 25) - 12, Math.floor(n / 25) - 12]).sort(
  ([ax, ay], [bx, by]) => Math.hypot(ax, ay - 0.6) - Math.hypot(bx, by - 0.6),
);

function encloses(outline: Point[], [x, y]: Point): boolean {
  const crossings = outline.filter(([ax, ay], n) => {
    const [bx, by] = outline.at(n - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

/** `side` is a counter's. One that has a place but no position stands in that place's region, if there is room. */
export function arrange(chart: Chart, field: Field, { w, h }: Size, side: number): Arrangement {
  const scaled = ([x, y]: Point): Point => [(x * w) / 100, (y * h) / 100];
  const square = ([x, y]: Point, size = side): Rect => ({ x: x - size / 2, y: y - size / 2, w: size, h: size });
  const within = (box: Rect): Rect => ({
    ...box,
    x: Math.max(0, Math.min(w - box.w, box.x)),
    y: Math.max(0, Math.min(h - box.h, box.y)),
  });
  const taken: Rect[] = [];
  const isFree = (box: Rect): boolean => !taken.some((other) => overlaps(other, box));
  const take = (box: Rect): Rect => (taken.push(box), box);
  const around = (box: Rect, size: Size): Rect[] =>
    [
      [(box.w - size.w) / 2, box.h + 1],
      [(box.w - size.w) / 2, -size.h - 1],
      [box.w + 2, (box.h - size.h) / 2],
      [-size.w - 2, (box.h - size.h) / 2],
    ].map(([dx = 0, dy = 0]) => within({ x: box.x + dx, y: box.y + dy, ...size }));

  const boxes = new Map<string, Rect>();
  for (const { key, position } of chart.pieces) {
    if (!position) continue;
    const box = within(square(scaled(position)));
    // A stack is fanned out, so that each counter in it can be seen and picked up.
    const covers = (other: Rect): boolean => Math.hypot(other.x - box.x, other.y - box.y) < side / 5;
    while (taken.some(covers)) Object.assign(box, { x: box.x + side / 4, y: box.y + side / 4 });
    boxes.set(key, take(box));
  }

  const points = pointsOf(chart, field);
  const sites = chart.places.map((place): Site => {
    const [at, region] = [scaled(points.get(place.id) ?? [0, 0]), field.regions.some((it) => it.place === place.id)];
    const size = measure(place.name, 'place', region ? 0.86 : 0.6);
    const middle = within({ x: at[0] - size.w / 2, y: at[1] - size.h / 2, ...size });
    const [below = middle, above = middle, ...beside] = around(square(at, 12), size);
    const label = region ? middle : ([above, ...beside, below].find(isFree) ?? above);
    take(square(at, 12));
    return { place, at, region, label: take(label) };
  });

  const tokens = chart.pieces.map((piece): Token => {
    const [x, y] = scaled(points.get(piece.place) ?? [50, 50]);
    const cell = ([across, down]: Point): Rect =>
      within(square([x + across * (side + 3), y + down * (side + 3) - side / 2 + 4]));
    const outline = field.regions.find(({ place }) => place === piece.place)?.outline.map(scaled);
    const inland = ({ x, y }: Rect): boolean => !outline || encloses(outline, [x + side / 2, y + side / 2]);
    const vacant = (): Point | undefined =>
      CELLS.find((it) => inland(cell(it)) && isFree(cell(it))) ?? CELLS.find((it) => isFree(cell(it)));
    return { piece, box: boxes.get(piece.key) ?? take(cell(vacant() ?? [0, 0])) };
  });
  for (const token of tokens) {
    const label = around(token.box, measure(captionOf(token.piece), 'token')).find(isFree);
    token.label = label && take(label);
  }
  return { sites, tokens };
}

export const captionOf = ({ name, counter }: Piece): string => (counter?.status ? `${name} (${counter.status})` : name);
