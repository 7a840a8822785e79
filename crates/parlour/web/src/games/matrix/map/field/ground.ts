/** What lies under the counters: regions, links and pins, and the sea or paper of a map that has no picture. */
import type { LinkKind } from '../../../../generated/matrix';
import { INK, LINEN, PAPER, box, faint, line, oval, solid, wash, type Shape } from '../../art/shape';
import type { Point } from '../../art/terrain/pen';
import type { Size } from '../layout';
import type { Chart, Field } from '../piece';
import type { Site } from './arrange';

const SEA = '#c3dbe2';
const GRID = 6;

/** Each kind of link, as strokes from the lowest up. They differ in pattern as well as colour. */
export const STROKES: Record<LinkKind, (d: string) => Shape[]> = {
  road: (d) => [line(d, 4, '#6d4a2a'), line(d, 2, '#f3d9a0')],
  rail: (d) => [line(d, 3.5, INK), { ...line(d, 1.8, LINEN), dash: '7 7', cap: 'butt' }],
  river: (d) => [line(d, 3.5, '#3f7fa6')],
  sea: (d) => [{ ...line(d, 1.8, '#1d5f86'), dash: '9 6' }],
  air: (d) => [{ ...line(d, 2.2, '#5b3a8c'), dash: '0.1 6' }],
  pipeline: (d) => [{ ...line(d, 2.2, '#8a4f0a'), dash: '12 4 1 4' }],
};

export function ground({ picture, places }: Chart, { regions, links }: Field, sites: Site[], { w, h }: Size): Shape[] {
  const path = (outline: Point[]): string =>
    `M${outline.map(([x, y]) => `${((x * w) / 100).toFixed(1)} ${((y * h) / 100).toFixed(1)}`).join('L')}Z`;
  const land = regions.flatMap(({ outline, colour }) => (colour ? [{ d: path(outline), colour }] : []));
  const zones = regions.filter(({ colour }) => picture || !colour).map(({ outline }) => path(outline));
  const rules = Array.from({ length: 2 * GRID }, (_, n) => `M${(n * h) / GRID} 0V${h}M0 ${(n * h) / GRID}H${w}`);
  const base = picture
    ? land.map(({ d, colour }) => wash(d, colour, 0.16))
    : [
        wash(box(0, 0, w, h), land.length > 0 ? SEA : PAPER),
        ...land.map(({ d }) => faint(line(d, 18, '#fff'), 0.18)),
        ...land.map(({ d }) => faint(line(d, 8, '#fff'), 0.3)),
        ...land.flatMap(({ d, colour }) => [wash(d, colour), line(d, 1, '#5b4a3a')]),
        faint(line(rules.join(''), 0.6), 0.13),
      ];

  const plain = places.flatMap(({ id, links: ends }) => ends.map((end): [string, string] => [id, end]));
  const all = [...links, ...plain.map((between) => ({ between, kind: 'road' as const }))];
  // A link is drawn once, as the first kind that it is given.
  const once = new Map(all.reverse().map((link) => [[...link.between].sort().join(' '), link]));
  const ways = [...once.values()].flatMap(({ between, kind }) => {
    const [from, to] = between.map((end) => sites.find(({ place }) => place.id === end)?.at);
    return from && to ? (STROKES[kind]?.(`M${from}L${to}`) ?? []) : [];
  });
  const pins = sites.flatMap(({ at, region }) =>
    region ? [] : [solid(oval(...at, 5), LINEN, 1.4), wash(oval(...at, 2), INK)],
  );
  return [...base, ...zones.map((d) => ({ ...faint(line(d, 1.2), 0.55), dash: '6 5' })), ...ways, ...pins];
}
