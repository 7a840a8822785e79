/** Draws a whole map sheet: the scenery of each place, its name, and the roads. */
import type { Plan, Plot, Rect } from '../../map/layout';
import { DRESDEN, nameWidth, type Locale } from '../../map/survey';
import { INK, PAPER, box, faint, line, placed, wash, type Shape } from '../shape';
import { BARGE } from './landmarks';
import { curve, type Point } from './pen';
import { sceneryOf } from './places';
import { road, routes } from './roads';

export interface Lettering {
  text: string;
  x: number;
  y: number;
  turn: number;
}

export interface Sheet extends Plan {
  shapes: Shape[];
  /** Where each place's name goes. */
  labels: Map<string, Rect>;
  lettering: Lettering[];
}

const TINTS = ['#86a850', '#5f7fae', '#d08a5c', '#b0709a', '#d2b03c', '#55a39a'];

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

const linked = (a: Locale, b: Locale): boolean => a.links.includes(b.id) || b.links.includes(a.id);

export function drawSheet(art: string | null, locales: Locale[], plan: Plan): Sheet {
  const parts = plan.plots.flatMap((plot) => {
    const locale = locales.find(({ id }) => id === plot.id);
    return locale ? [{ plot, locale, scenery: sceneryOf(locale.art) }] : [];
  });
  const labels = new Map(
    parts.map(({ plot, locale, scenery }): [string, Rect] => {
      const { label } = scenery;
      const w = Math.min(plot.w - 24, nameWidth(locale.name));
      return [plot.id, { x: plot.x + (label.centred ? (plot.w - w) / 2 : 14), y: plot.y + label.y, w, h: 28 }];
    }),
  );
  const pairs = parts.flatMap((a, n) =>
    parts.slice(n + 1).flatMap((b) => (linked(a.locale, b.locale) ? [[a, b] as const] : [])),
  );

  const drawn = art === DRESDEN;
  const town = drawn ? parts.find(({ locale }) => locale.art === 'dresden') : undefined;
  const river = town && elbe(plan, town.plot);
  const land = parts.map(({ plot, scenery }, index) => scenery.land(plot, TINTS[index % TINTS.length] ?? PAPER));
  const detail = parts.map(({ plot, scenery }) => {
    const inner = plan.plots.filter(({ depth }) => depth > plot.depth);
    return (
      scenery.detail?.(plot, [...inner, ...labels.values(), ...(plot.depth === 0 ? (river?.banks ?? []) : [])]) ?? []
    );
  });
  const roads = routes(drawn ? [] : pairs.map(([a, b]) => [a.plot, b.plot]), plan);
  const outermost = (index: number): boolean => parts[index]?.plot.depth === 0;
  const shapes = [
    wash(box(0, 0, plan.width, plan.height), PAPER),
    ...land.filter((_, index) => outermost(index)).flat(),
    ...(river?.shapes ?? []),
    ...land.flatMap((ground, index) => [...(outermost(index) ? [] : ground), ...(detail[index] ?? [])]),
    ...roads.flatMap(road),
    ...frame(plan),
  ];
  return { ...plan, shapes, labels, lettering: river ? [river.name] : [] };
}
