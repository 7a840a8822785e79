import { expect, test } from 'vitest';
import type { Standing } from '../generated/lab';
import { bins, roundStep } from './charts/scales';
import { command, mostEven, verdict } from './words';

function outcome(mice: number, toys: number, reach: number) {
  const rate = (value: number) => ({ value, low: value - reach, high: value + reach });
  const side = (title: string, share: number) => ({ title, wins: 1000 * share, win_rate: rate(share) }) as Standing;
  return { sides: [side('Mice', mice), side('Toys', toys)], draw_rate: rate(1 - mice - toys) };
}

test.each([
  [0.45, 0.55, 0.03, 'A fair fight'],
  [0.45, 0.55, 0.2, 'Too close to call'],
  [0.39, 0.61, 0.03, 'Toys ahead'],
  [0.7, 0.3, 0.03, 'Mice far ahead'],
  [0.7, 0.3, 0.25, 'Too close to call'],
  [0.1, 0.2, 0.03, 'Mostly drawn'],
])('%f against %f, give or take %f, is "%s"', (mice, toys, reach, words) => {
  expect(verdict(outcome(mice, toys, reach))).toBe(words);
});

test('the most even variant is the nearest to equal shares, whichever leads', () => {
  const variants = [outcome(0.3, 0.7, 0.03), outcome(0.56, 0.44, 0.03), outcome(0.42, 0.58, 0.03)];
  expect(mostEven(variants)).toBe(variants[1]);
});

test('a variant that is mostly drawn is not even, however level its sides', () => {
  const [drawn, stale, leaning] = [outcome(0, 0, 0), outcome(0.2, 0.2, 0.03), outcome(0.1, 0.9, 0.03)];
  expect(mostEven([drawn, stale, leaning])).toBe(leaning);
  expect(mostEven([drawn, stale])).toBeUndefined();
});

test('a few draws count for less than a lopsided result, and many for more', () => {
  const [few, many, leaning] = [outcome(0.45, 0.45, 0.03), outcome(0.27, 0.27, 0.03), outcome(0.42, 0.58, 0.03)];
  expect(mostEven([leaning, few])).toBe(few);
  expect(mostEven([many, leaning])).toBe(leaning);
});

test('bins hold every game, however long', () => {
  const counts = [1, 50, 51, 1000].map((turns) => ({ turns, games: 2 }));
  const all = bins(counts, 1000, 45);
  expect(all).toHaveLength(20);
  expect([all[0], all[1].games, all[19]]).toEqual([
    { from: 1, to: 50, games: 4 },
    2,
    { from: 951, to: 1000, games: 2 },
  ]);
  expect(bins([{ turns: 3, games: 1 }], 3, 45).map((bin) => bin.games)).toEqual([0, 0, 1]);
});

test('steps are round', () => {
  expect([0.03, 1, 1.1, 7].map(roundStep)).toEqual([0.05, 1, 2, 10]);
});

test('the command quotes what a shell would act on', () => {
  const asked = { scenario: "it's; $mine", games: 20, settings: { scatter: [[1, 0]] }, levels: { mice: 'quick' } };
  expect(command(asked)).toBe(
    `parlour sim 'it'\\''s; $mine' --games 20 --seed 1 --mice quick --set 'scatter=[[1,0]]' --tally 20`,
  );
});
