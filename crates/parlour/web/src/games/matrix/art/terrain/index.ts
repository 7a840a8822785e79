/** Draws a whole map sheet: where every place and card lies, and the picture beneath them. */
import { layOut, overlaps, type Plan, type Plot, type Rect } from '../../map/layout';
import { INK, PAPER, box, faint, line, oval, placed, solid, wash, type Shape } from '../shape';
import { BARGE } from './landmarks';
import { curve, type Point } from './pen';
import { sceneryOf } from './places';

export interface Locale {
  id: string;
  name: string;
  art: string | null;
  parent: string | null;
  links: string[];
  cards: number;
}

export interface Lettering {
  text: string;
  x: number;
  y: number;
  turn: number;
}

export interface Sheet extends Plan {
  shapes: Shape[];
  /** Where each place's name goes. */
  labels: Map<string, Rect & { centred: boolean }>;
  lettering: Lettering[];
}

/** The key of the one map that is drawn as a whole. */
const DRESDEN = 'dresden';
const TINTS = ['#86a850', '#5f7fae', '#d08a5c', '#b0709a', '#d2b03c', '#55a39a'];
const centre = ({ x, y, w, h }: Rect): Point => [x + w / 2, y + h / 2];

function frame({ width, height }: Plan): Shape[] {
  const rule = box(3, 3, width - 6, height - 6);
  return [line(rule, 5), line(rule, 3, PAPER), { ...line(rule, 3, INK), dash: '22 22', cap: 'butt' }];
}

/** The Elbe comes down from the south-east, passes the city, and leaves through the north. */
function elbe({ width, height }: Plan, town: Plot): { shapes: Shape[]; banks: Rect[]; name: Lettering } {
  const [mouth, bend] = [width * 0.52, town.y - 8];
  const course: Point[] = [
    [width - 6, Math.min(height - 30, town.y + 190)],
    [width - 40, town.y + 110],
    [width - 14, bend + 26],
    [width * 0.86, bend + 6],
    [width * 0.72, bend - 6],
    [mouth + 30, bend * 0.78],
    [mouth - 40, bend * 0.55],
    [mouth + 14, bend * 0.25],
    [mouth - 30, 5],
  ];
  const d = curve(course);
  const banks = course.slice(1).flatMap(([bx, by], index) => {
    const [ax, ay] = course[index] ?? [bx, by];
    return [0, 0.25, 0.5, 0.75].map((t): Rect => ({
      x: ax + (bx - ax) * t - 10,
      y: ay + (by - ay) * t - 9,
      w: 20,
      h: 18,
    }));
  });
  const name = { text: 'Elbe', x: mouth + 34, y: bend * 0.42, turn: -24 };
  return {
    shapes: [
      line(d, 15),
      line(d, 13.6, '#a9ccd8'),
      { ...faint(line(d, 0.6), 0.5), dash: '14 7 4 9' },
      ...placed(BARGE, width * 0.72, bend - 7),
    ],
    banks: [...banks, { x: name.x - 22, y: name.y - 18, w: 44, h: 28 }],
    name,
  };
}

/** Where the straight way from the middle of `from` towards `to` leaves it. */
function gate(from: Rect, to: Rect): Point {
  const [[ax, ay], [bx, by]] = [centre(from), centre(to)];
  const t = Math.min((from.w / 2 - 4) / Math.abs(bx - ax), (from.h / 2 - 4) / Math.abs(by - ay), 1);
  return [Math.round(ax + (bx - ax) * t), Math.round(ay + (by - ay) * t)];
}

/** A road runs straight if it can. Otherwise it goes round by the west, so as not to seem to stop on the way. */
function road(a: Plot, b: Plot, plots: Plot[]): Shape[] {
  let [from, to] = [gate(a, b), gate(b, a)];
  const way = {
    x: Math.min(from[0], to[0]),
    y: Math.min(from[1], to[1]),
    w: Math.abs(from[0] - to[0]),
    h: Math.abs(from[1] - to[1]),
  };
  const blocked = plots.some((plot) => overlaps(plot, way) && !overlaps(plot, a) && !overlaps(plot, b));
  if (blocked)
    [from, to] = [
      [a.x + 16, centre(a)[1] + 10],
      [b.x + 16, centre(b)[1] - 10],
    ];
  const west = Math.min(a.x, b.x) - 3;
  const bends: Point[] = blocked
    ? [
        [west, from[1]],
        [west, to[1]],
      ]
    : [];
  const d = `M${[from, ...bends, to].join('L')}`;
  return [{ ...line(d, 2.4, '#7a5230'), dash: '5 5' }, solid(oval(...from, 4) + oval(...to, 4), '#d9ab45')];
}

/** Where everything lies, with nothing drawn yet. */
export function survey(art: string | null, locales: Locale[], width: number, card: { w: number; h: number }): Plan {
  const drawn = art === DRESDEN;
  const northFirst = drawn
    ? locales.toSorted((a, b) => Number(b.art === 'prussia') - Number(a.art === 'prussia'))
    : locales;
  const sites = northFirst.map((locale) => ({ ...locale, insets: sceneryOf(locale.art).insets }));
  return layOut(sites, { width, card, stacked: drawn, margin: drawn ? 6 : 14, gap: drawn ? -3 : 30 });
}

export function drawSheet(art: string | null, locales: Locale[], plan: Plan): Sheet {
  const drawn = art === DRESDEN;
  const parts = plan.plots.flatMap((plot) => {
    const locale = locales.find(({ id }) => id === plot.id);
    return locale ? [{ plot, locale, scenery: sceneryOf(locale.art) }] : [];
  });
  const labels: Sheet['labels'] = new Map(
    parts.map(({ plot, locale, scenery: { label } }) => {
      const w = Math.min(plot.w - 24, locale.name.length * 12 + 30);
      const x = label.centred ? plot.x + (plot.w - w) / 2 : plot.x + 14;
      return [plot.id, { x, y: plot.y + label.y, w, h: 28, centred: label.centred }];
    }),
  );
  const town = drawn ? parts.find(({ locale }) => locale.art === 'dresden') : undefined;
  const river = town && elbe(plan, town.plot);
  const land = parts.map(({ plot, scenery }, index) => scenery.land(plot, TINTS[index % TINTS.length] ?? PAPER));
  const detail = parts.map(({ plot, scenery }) => {
    const inner = plan.plots.filter(({ depth }) => depth > plot.depth);
    return (
      scenery.detail?.(plot, [...inner, ...labels.values(), ...(plot.depth === 0 ? (river?.banks ?? []) : [])]) ?? []
    );
  });
  const roads = drawn
    ? []
    : parts.flatMap((a, index) =>
        parts
          .slice(index + 1)
          .flatMap((b) =>
            a.locale.links.includes(b.locale.id) || b.locale.links.includes(a.locale.id)
              ? road(a.plot, b.plot, plan.plots)
              : [],
          ),
      );
  const outermost = (index: number): boolean => parts[index]?.plot.depth === 0;
  const shapes = [
    wash(box(0, 0, plan.width, plan.height), PAPER),
    ...land.filter((_, index) => outermost(index)).flat(),
    ...(river?.shapes ?? []),
    ...land.flatMap((ground, index) => [...(outermost(index) ? [] : ground), ...(detail[index] ?? [])]),
    ...roads,
    ...frame(plan),
  ];
  return { ...plan, shapes, labels, lettering: river ? [river.name] : [] };
}
