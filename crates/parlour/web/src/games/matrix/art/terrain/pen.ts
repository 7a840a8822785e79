/** The engraver's strokes: outlines that waver, and small signs scattered over open ground. */
import { overlaps, type Rect } from '../../map/layout';
import { LINEN, faint, line, seeded, solid, type Shape } from '../shape';

export type Point = [number, number];

const at = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const polygon = (points: Point[]): string => `M${points.map(at).join('L')}z`;

/** A smooth curve that starts and ends at the outer points and bends towards the rest. */
export function curve(points: Point[]): string {
  return points
    .map((point, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${at(point)}`;
      return next ? `Q${at(point)} ${at([(point[0] + next[0]) / 2, (point[1] + next[1]) / 2])}` : `L${at(point)}`;
    })
    .join('');
}

export const inset = ({ x, y, w, h }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  w: w - 2 * by,
  h: h - 2 * by,
});

/** Points about `step` apart round a rectangle with its corners cut off, each pushed astray by up to `waver`. */
export function round({ x, y, w, h }: Rect, cut: number, step: number, waver = 0): Point[] {
  const next = seeded('waver');
  const corners: Point[] = [
    [x + cut, y],
    [x + w - cut, y],
    [x + w, y + cut],
    [x + w, y + h - cut],
    [x + w - cut, y + h],
    [x + cut, y + h],
    [x, y + h - cut],
    [x, y + cut],
  ];
  return corners.flatMap(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length] ?? [ax, ay];
    const parts = Math.max(1, Math.round(Math.hypot(bx - ax, by - ay) / step));
    return Array.from({ length: parts }, (_, part): Point => [
      ax + ((bx - ax) * part) / parts + (next() - 0.5) * 2 * waver,
      ay + ((by - ay) * part) / parts + (next() - 0.5) * 2 * waver,
    ]);
  });
}

/** Signs are written in relative commands, so that hundreds of them join into one path. */
export const SIGNS = {
  tree: [solid('m-4-4c-4-2-2-7 1-6c1-5 7-4 7 0c4 1 3 6-1 6z', '#93ad6e', 0.6), line('v-6m0 6h5m-3-7l2-2', 0.6)],
  pine: [solid('m-5-2l3-5h-2l4-8l4 8h-2l3 5z', '#7b9483', 0.6), line('v-2m0 2h5', 0.6)],
  hill: [
    solid('m-15 0q7-3 11-11q4-5 8 0q4 8 12 11', '#dcc891', 0.7),
    line('m1-11l-2 4m4-1l-3 5m5-2l-2 4m5-2l-2 3m5-1l-1 1', 0.5),
  ],
  village: [
    solid('m-10 0v-5h9v5zm9 0v-11h5v11z', LINEN, 0.6),
    solid('m-11-5l2-4h8v4zm10-6l2.5-7l2.5 7z', '#c5604c', 0.6),
  ],
  field: [solid('m-13 0l6-9h20l-6 9z', '#e6cf7e', 0.4), line('m-9 0l6-9m-2 9l6-9m-2 9l6-9m-2 9l6-9', 0.4)],
  tuft: [line('m-4 0h9m-6 0l-1-3m3 3v-4m2 4l1-3', 0.5)],
  tent: [solid('m-8 0l8-12l8 12z', LINEN, 0.7), solid('m-2 0l2-6l2 6zm2-12v-6l6 2l-6 2', '#34508a', 0.5)],
  house: [
    solid('m-7 0v-7h14v7z', '#f8efdc', 0.5),
    solid('m-8-7l3-5h10l3 5z', '#cf7660', 0.5),
    line('m-4-3v-1m4 1v-1m4 1v-1', 1),
  ],
  gable: [solid('m-4 0v-11l4-6l4 6v11z', '#eedbb6', 0.5), line('m-1.5-4v-1m3 1v-1m-3-3v-1m3 1v-1', 0.9)],
  wave: [line('m-9-3q3-5 6 0q3-5 6 0q3-5 6 0', 0.9, '#3f6f86')],
  boat: [solid('m-9-4h18l-4 4h-11z', '#8a5a3a', 0.6), solid('m0-5v-12l7 12zm-2 0v-8l-5 8z', LINEN, 0.6)],
  rock: [solid('m-7 0l2-6l4 2l3-6l5 10z', '#a8a294', 0.6)],
  peak: [solid('m-13 0l10-18l5 8l3-4l8 14z', '#bdb3a2', 0.7), solid('m-3-18l-4 7l4-2l2 3l2-3z', LINEN, 0.5)],
  dune: [line('m-12 0q10-10 22-1m-10-4q3 3 0 5', 0.7, '#8a6a32')],
  palm: [
    line('q2-7 0-12', 1.2, '#7a5230'),
    solid('m0-12q-6-3-9 3q5-3 9-3q4 0 9 3q-3-7-9-3q-1-6-7-5q5 2 7 5q2-4 7-5q-6-1-7 5', '#6f9458', 0.5),
  ],
  block: [solid('m-5 0v-16h10v16z', '#d9dde0', 0.5), line('m-2-4h4m-4-4h4m-4-4h4', 1, '#5d6570')],
  tile: [solid('m0 0l-7-6l7-6l7 6z', '#e3cfc4', 0.3)],
} satisfies Record<string, Shape[]>;

export type Sign = keyof typeof SIGNS;

/** Scatters signs over `area`, in drifts of one kind, clear of everything in `avoid`. */
export function scatter(area: Rect, kinds: Sign[], step: number, avoid: Rect[]): Shape[] {
  const spots = new Map<Sign, string[]>();
  for (let row = 0; row * step * 0.8 + 22 < area.h; row++) {
    for (let column = 0; column * step + 34 < area.w; column++) {
      const next = seeded(`${row},${column}`);
      const x = Math.round(area.x + 14 + (column + next() * 0.6) * step);
      const y = Math.round(area.y + 18 + (row * 0.8 + next() * 0.25) * step);
      const drift = next() < 0.6 ? seeded(`${row >> 1};${column >> 2}`)() : next();
      const kind = kinds[Math.floor(drift * kinds.length)];
      if (!kind || next() < 0.2 || avoid.some((rect) => overlaps(rect, { x: x - 10, y: y - 14, w: 20, h: 14 })))
        continue;
      spots.set(kind, [...(spots.get(kind) ?? []), `M${x} ${y}`]);
    }
  }
  return [...spots].flatMap(([kind, starts]) =>
    SIGNS[kind].map((shape) => faint({ ...shape, d: starts.map((start) => start + shape.d).join('') }, 0.8)),
  );
}
