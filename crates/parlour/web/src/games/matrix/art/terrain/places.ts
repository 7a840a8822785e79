/** Scenery for each kind of place, drawn to fit whatever room its cards need. */
import type { Insets, Plot, Rect } from '../../map/layout';
import { GOLD, INK, LINEN, box, faint, line, named, oval, placed, solid, wash, type Shape } from '../shape';
import { COMPASS, PALACE, SKYLINE, SUBURB } from './landmarks';
import { inset, polygon, round, scatter, type Point, type Sign } from './pen';

export interface Scenery {
  insets: Insets;
  /** How far below the place's top its name is lettered, and whether in the middle or at the left. */
  label: { y: number; centred: boolean };
  land: (plot: Plot, tint: string) => Shape[];
  /** Drawn over the land and any river, clear of `avoid`. */
  detail?: (plot: Plot, avoid: Rect[]) => Shape[];
}

/** A hand-tinted outline: a pale wash, a stronger band inside the border, and a dotted frontier. */
function tinted(plot: Plot, tint: string): Shape[] {
  const border = polygon(round(inset(plot, 2), 10, 17, 1.8));
  return [
    wash(border, '#f7efd8'),
    wash(border, tint, 0.24),
    faint(line(polygon(round(inset(plot, 6), 8, 23, 1.5)), 8, tint), 0.45),
    { ...line(border, 1), dash: '6 3 1 3' },
  ];
}

const country = (tint: string, signs: Sign[], compass = false): Scenery => ({
  insets: { top: 44, side: 6, bottom: 14 },
  label: { y: 9, centred: false },
  land: (plot) => tinted(plot, tint),
  detail: (plot, avoid) => {
    const rose = { x: plot.x + plot.w - 82, y: plot.y + 12, w: 64, h: 74 };
    return compass
      ? [...scatter(inset(plot, 6), signs, 27, [...avoid, rose]), ...placed(COMPASS, rose.x + 32, rose.y + 42)]
      : scatter(inset(plot, 6), signs, 25, avoid);
  },
});

const city: Scenery = {
  insets: { top: 66, side: 11, bottom: 16 },
  label: { y: 32, centred: true },
  land: (plot) => {
    const walls = { x: plot.x + 5, y: plot.y + 44, w: plot.w - 10, h: plot.h - 49 };
    const outline = polygon(round(walls, 22, 400));
    const towers = round(walls, 22, 110).map(([x, y]) => oval(Math.round(x), Math.round(y), 5));
    const [middle, reach, scale] =
      plot.w > 480 ? [plot.x + plot.w / 2, 150, 0.95] : [plot.x + plot.w / 2, plot.w / 2 - 66, 0.7];
    return [
      ...placed(SKYLINE, middle - reach, walls.y - 2, scale),
      ...placed(SUBURB, middle + reach, walls.y - 2, scale),
      { d: outline, fill: '#f3ddc8', stroke: INK, width: 6.5 },
      line(outline, 4.5, '#cf7f6a'),
      solid(towers.join(''), '#e3a892', 0.9),
    ];
  },
  detail: (plot, avoid) =>
    scatter(
      { x: plot.x + 20, y: plot.y + 54, w: plot.w - 34, h: plot.h - 74 },
      ['house', 'gable', 'house', 'tree'],
      19,
      avoid,
    ),
};

/** A bastioned trace: an arrowhead at each corner, and a ravelin on each side. */
function star({ x, y, w, h }: Rect, depth: number): Point[] {
  const [cx, cy, rx, ry] = [x + w / 2, y + h / 2, w / 2, h / 2];
  const [face, flank] = [Math.min(54, rx * 0.45, ry * 0.5), depth * 0.42];
  const quarter: Point[] = [
    [0, ry + 2],
    [face * 0.5, ry - depth + 3],
    [face * 0.42, ry - depth],
    [rx - face + 3, ry - depth],
    [rx - face, ry - flank],
    [rx, ry],
    [rx - flank, ry - face],
    [rx - depth, ry - face + 3],
    [rx - depth, face * 0.42],
    [rx - depth + 3, face * 0.5],
  ];
  const half: Point[] = [...quarter, [rx + 2, 0], ...quarter.map(([px, py]): Point => [px, -py]).reverse()];
  return [...half, ...half.map(([px, py]): Point => [-px, py]).reverse()].map(([px, py]) => [cx + px, cy + py]);
}

const fortress: Scenery = {
  insets: { top: 66, side: 27, bottom: 28 },
  label: { y: 33, centred: true },
  land: (plot) => {
    const trace = polygon(star(inset(plot, 7), 19));
    const yard = inset(plot, 31);
    return [
      line(trace, 14, '#b9c795'),
      { ...faint(line(trace, 14), 0.35), dash: '0.6 2.6', cap: 'butt' },
      line(trace, 8, '#9cc3d2'),
      solid(trace, '#cf7f6a', 1.3),
      solid(polygon(star(inset(plot, 14), 16)), '#c9cfa0', 0.6),
      solid(box(yard.x, yard.y, yard.w, yard.h), '#efe0bb', 0.6),
    ];
  },
};

const palace: Scenery = {
  insets: { top: 84, side: 18, bottom: 14 },
  label: { y: 52, centred: true },
  land: ({ x, y, w, h }) => {
    const garden = { x: x + 6, y: y + 50, w: w - 12, h: h - 54 };
    const hedge = polygon(round(inset(garden, 6), 9, 400));
    return [
      solid(polygon(round(garden, 10, 400)), '#f6ecc9', 1),
      wash(hedge, '#b9cb94', 0.6),
      { ...line(hedge, 6, '#6f9458'), dash: '0.1 8' },
      line(
        `M${x + w / 2} ${garden.y + 14}v${garden.h - 32}M${x + 26} ${garden.y + garden.h / 2}h${w - 52}`,
        12,
        '#f6ecc9',
      ),
      solid(oval(x + w / 2, garden.y + garden.h / 2, 15), '#a9ccd8', 0.8),
      line(oval(x + w / 2, garden.y + garden.h / 2, 5), 1.4, LINEN),
      line(`M${garden.x + 10} ${garden.y}h${garden.w - 20}`, 2, GOLD),
      ...placed(PALACE, x + w / 2, garden.y + 2, Math.min(1, (w - 30) / 224)),
    ];
  },
};

const PLAIN: Scenery = { insets: { top: 44, side: 12, bottom: 12 }, label: { y: 9, centred: true }, land: tinted };

const open = (tint: string, signs: Sign[]): Scenery => ({
  ...country(tint, signs),
  insets: PLAIN.insets,
  label: PLAIN.label,
});

const SCENERY: Record<keyof typeof SCENERIES, Scenery> = {
  prussia: country('#5f7fae', ['pine', 'pine', 'tent', 'tuft'], true),
  saxony: country('#86a850', ['tree', 'hill', 'field', 'tree', 'village', 'tuft']),
  dresden: city,
  fortress,
  palace,
  sea: open('#3f93bd', ['wave', 'wave', 'wave', 'boat']),
  harbour: open('#55a39a', ['gable', 'house', 'boat', 'wave']),
  island: open('#b5ad4c', ['rock', 'tuft', 'house', 'hill']),
  town: open('#d08a5c', ['house', 'block', 'tree', 'gable']),
  mountains: open('#8d8578', ['peak', 'peak', 'pine']),
  desert: open('#e0b040', ['dune', 'dune', 'palm']),
  indoors: open('#b0709a', ['tile']),
};

/** What a writer may choose, by art key. */
export const SCENERIES = {
  saxony: 'Farmland',
  prussia: 'Forest',
  mountains: 'Mountains',
  desert: 'Desert',
  sea: 'The sea',
  island: 'An island',
  harbour: 'A harbour',
  town: 'A town',
  dresden: 'A walled city',
  fortress: 'A fort',
  palace: 'A palace',
  indoors: 'Indoors',
};

export const sceneryOf = (art: string | null): Scenery => named(SCENERY, art) ?? PLAIN;
