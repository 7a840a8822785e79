import { describe, expect, test } from 'vitest';
import { seeded } from '../art/shape';
import { routes, stretches } from '../art/terrain/roads';
import { overlaps, type Plot, type Rect } from './layout';
import { spread, zoomToFit, type Chart } from './piece';

const place = (id: string, parent: string | null, art: string | null = id) => ({
  id,
  name: id,
  art,
  parent,
  links: [],
});
const DRESDEN = [
  place('saxony', null),
  place('dresden', 'saxony'),
  place('fortress', 'dresden'),
  place('palace', 'dresden'),
  place('prussia', null),
];
const cards = (places: string[]): Chart['pieces'] =>
  places.map((at, n) => ({ key: `${n}`, card: `${n}`, kind: 'character', name: `${n}`, place: at }));
const within = (a: Rect, b: Rect) => a.x >= b.x && a.y >= b.y && a.x + a.w <= b.x + b.w && a.y + a.h <= b.y + b.h;

function expectTidy(chart: Chart, width: number) {
  const { sheet, groups } = spread(chart, width);
  const plotOf = (id: string) => sheet.plots.find((plot) => plot.id === id) as Rect;
  const things = [...groups.flatMap((group) => group.cards.map(({ slot }) => slot)), ...sheet.labels.values()];
  expect(things).toHaveLength(chart.pieces.length + chart.places.length);
  expect(things.filter((a, n) => things.slice(n + 1).some((b) => overlaps(a, b)))).toEqual([]);
  for (const { place, cards } of groups) {
    expect(
      within(plotOf(place.id), place.parent ? plotOf(place.parent) : { x: 0, y: 0, w: width, h: sheet.height }),
    ).toBe(true);
    const inner = chart.places.filter(({ parent }) => parent === place.id).map(({ id }) => plotOf(id));
    expect(
      cards.filter(({ slot }) => !within(slot, plotOf(place.id)) || inner.some((plot) => overlaps(slot, plot))),
    ).toEqual([]);
  }
  expect(sheet.shapes.filter(({ d }) => /NaN|Infinity/.test(d))).toEqual([]);
}

describe.each([320, 360, 768, 1100])('at %i px', (width) => {
  test.each(DRESDEN)('the whole cast fits in $id with no card covered', ({ id }) => {
    expectTidy({ art: 'dresden', places: DRESDEN, pieces: cards(Array(23).fill(id)) }, width);
  });

  test('any nesting of plain places keeps every card in its own place', () => {
    for (let seed = 0; seed < 25; seed++) {
      const next = seeded(`${seed}`);
      const below = (n: number) => Math.floor(next() * n);
      const places = Array.from({ length: 1 + below(12) }, (_, n) =>
        place(`p${n}`, n && next() < 0.6 ? `p${below(n)}` : null, null),
      );
      expectTidy(
        { art: null, places, pieces: cards(Array.from({ length: 25 }, () => `p${below(places.length)}`)) },
        width,
      );
    }
  });
});

test.each([
  [950, 800],
  [1280, 1000],
  [2560, 2000],
])('the map fills a %i × %i box without overflowing it', (width, height) => {
  const chart = {
    art: 'dresden',
    places: DRESDEN,
    pieces: cards(['saxony', 'dresden', 'fortress', 'palace'].flatMap((id) => Array(id === 'saxony' ? 2 : 7).fill(id))),
  };
  const zoom = zoomToFit(chart, width, height);
  const drawn = spread(chart, Math.floor(width / zoom)).sheet.height * zoom;
  expect(drawn).toBeLessThanOrEqual(height);
  expect(drawn).toBeGreaterThan(height * 0.8);
});

test('Prussia lies north of Saxony', () => {
  const { plots } = spread({ art: 'dresden', places: DRESDEN, pieces: [] }, 1000).sheet;
  expect(plots.toSorted((a, b) => a.y - b.y).map(({ id }) => id)).toEqual([
    'prussia',
    'saxony',
    'dresden',
    'fortress',
    'palace',
  ]);
});

test('a crowded Fortress holds four cards abreast on a small phone', () => {
  const { groups } = spread({ art: 'dresden', places: DRESDEN, pieces: cards(Array(20).fill('fortress')) }, 360);
  expect(new Set(groups.flatMap(({ cards }) => cards.map(({ slot }) => slot.x))).size).toBe(4);
});

test.each([360, 768, 1100])('at %i px a road joins its two places and crosses no other', (width) => {
  for (let seed = 0; seed < 20; seed++) {
    const next = seeded(`${seed}`);
    const places = Array.from({ length: 2 + Math.floor(next() * 9) }, (_, n) => place(`p${n}`, null, null));
    const { sheet } = spread({ art: null, places, pieces: cards(['p0', 'p0', 'p1']) }, width);
    const pairs = sheet.plots.flatMap((a, n) => sheet.plots.slice(n + 1).map((b): [Plot, Plot] => [a, b]));
    const some = pairs.filter(() => next() < 0.3);
    const met = routes(some, sheet).map((course) =>
      sheet.plots.filter((plot) => stretches(course).some((stretch) => overlaps(stretch, plot))),
    );
    expect(met).toEqual(some);
  }
});
