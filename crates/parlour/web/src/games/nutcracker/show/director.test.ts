import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Detail } from '../../../generated/nutcracker';
import { salon } from '../fixtures';
import { mealsOf, sceneOf } from '../scene';
import type { Entry } from './cues';
import { Director } from './director.svelte';

const motion = vi.hoisted(() => ({ current: false }));
vi.mock('svelte/motion', () => ({ prefersReducedMotion: motion }));
const { showing, performed } = vi.hoisted(() => ({ showing: { pace: 'watch' }, performed: [] as string[] }));
vi.mock('./pace.svelte', async (original) => ({ ...(await original<object>()), showing }));
vi.mock('./sound.svelte', () => {
  const perform = (theme: string) => performed.push(theme);
  return { orchestra: { play: () => {}, perform, hum: perform } };
});

const log = (...details: Detail[]): Entry[] =>
  details.map((detail, i) => ({ id: i + 1, version: 1, at: 0, text: '', detail }));
const walk = (figure: number, from: string, to: string): Detail => {
  return { type: 'moved', how: 'walk', arrows: [{ figure, from, to }], cannon: null };
};
const fightIn = (square: string, figure: number): Detail => {
  const dice = [{ attacker: 1, face: 5, outnumbered: 0, leader: 1 }];
  return { type: 'fight', square, defences: [{ figure, dice, score: 4, fate: 'stunned' }] };
};
const fight = fightIn('e2', 3);
const stun: Detail = { type: 'became', figures: [3], condition: 'stunned', cause: 'combat' };
const [before, later] = [salon([['mice', 'e3']]), salon([['mice', 'e2', 'stunned']])];
const mouse = ({ scene }: Director) => `${scene.pieces[3]?.pose} at ${scene.pieces[3]?.at}`;

function playing(): Director {
  const director = new Director(before, [], true);
  director.follow(later, log(walk(3, 'e3', 'e2'), fight, stun));
  return director;
}

describe('the director', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('document', { hidden: false });
    motion.current = false;
    showing.pace = 'watch';
    performed.length = 0;
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test('shows a move, then the dice rolling, and only as they land their result', () => {
    const director = playing();
    vi.advanceTimersToNextTimer();
    vi.advanceTimersToNextTimer();
    expect([director.cue?.beat, mouse(director), director.told]).toEqual(['rolling', 'ready at e2', 1]);
    vi.advanceTimersToNextTimer();
    expect([director.cue?.detail, mouse(director), director.told]).toEqual([fight, 'stunned at e2', 2]);
    vi.runAllTimers();
    expect([director.busy, director.scene]).toEqual([false, sceneOf(later)]);
  });

  test('topples one square at a time, though the log tells all the results at the end', () => {
    const pair = (condition: 'ready' | 'stunned') =>
      salon([
        ['mice', 'e2', condition],
        ['mice', 'f2', condition],
      ]);
    const director = new Director(pair('ready'), []);
    director.follow(pair('stunned'), log(fight, fightIn('f2', 4), { ...stun, figures: [3, 4] }));
    const landings = [];
    for (; director.busy; director.goOn()) {
      if (director.cue?.beat === 'landed') landings.push(director.scene.pieces.slice(3, 5).map(({ pose }) => pose));
    }
    expect(landings).toEqual([
      ['stunned', 'ready'],
      ['stunned', 'stunned'],
    ]);
  });

  test.each([false, true])('keeps the dice for a child to roll (reduced motion: %s)', (still) => {
    [showing.pace, motion.current] = ['tap', still];
    const director = playing();
    vi.runAllTimers();
    expect([director.waiting, director.cue?.beat, mouse(director)]).toEqual([true, 'poised', 'ready at e2']);
    director.goOn();
    expect(director.cue?.beat).toBe('rolling');
    vi.runAllTimers();
    expect([director.busy, mouse(director)]).toEqual([false, 'stunned at e2']);
  });

  test('takes under half the time at the fast pace', () => {
    const [steady, fast] = ['watch', 'fast'].map((pace) => {
      showing.pace = pace;
      const start = Date.now();
      playing();
      vi.runAllTimers();
      return Date.now() - start;
    });
    expect(fast).toBeGreaterThan(0);
    expect(fast).toBeLessThan(steady / 2);
  });

  test.each<[string, Detail]>([
    ['captured', { type: 'captured', square: 'd2' }],
    ['escaped', { type: 'escaped' }],
    ['slain', { type: 'became', figures: [1], condition: 'gone', cause: 'no-mercy' }],
    ['broken', { type: 'became', figures: [1], condition: 'fallen', cause: 'no-mercy' }],
    ['shoe', { type: 'shoe', from: 'd2', to: 'e2', face: 6, hit: true }],
    ['cannon-lost', { type: 'cannon-taken', by: 'mice' }],
    ['dawn', { type: 'ended', finale: 'dawn', winner: 'toys' }],
  ])('holds the scene "%s" until a player taps, and not for a spectator', (moment, detail) => {
    const [player, spectator] = [true, false].map((attended) => new Director(before, [], attended));
    for (const director of [player, spectator]) director.follow(later, log(walk(3, 'e3', 'e2'), detail, stun));
    vi.runAllTimers();
    expect([player.cue?.moment, player.waiting, spectator.busy]).toEqual([moment, true, false]);
    player.goOn();
    vi.runAllTimers();
    expect(player.busy).toBe(false);
  });

  test('leaves a cheese where it landed until the last Mouse has done, even after a reload', () => {
    const aim = { from: 'f2', facing: 'n', target: 'e4', landing: 'e4', scatter: 6, blow: null } as const;
    const feasts = [{ square: 'e3', mice: [3], face: 2, turns: 2 }];
    const story = log({ type: 'shot', ...aim, stunned: [], feasts });
    const meals = (view: typeof before) => mealsOf(new Director(view, story).scene);
    expect(meals(salon([['mice', 'e3', 'feasting']]))).toEqual([{ at: 'e4', eaters: [3] }]);
    expect(meals(before)).toEqual([]);
  });

  test.each([
    ['toys', 'trepak'],
    ['mice', 'waltz-of-the-flowers'],
  ] as const)('has a tune for the box, for Clara, and for a win by the %s even if it is skipped', (winner, tune) => {
    const ending = { finale: 'dawn', winner } as const;
    const director = new Director(before, [], true);
    const story = log(walk(0, 'd2', 'c2'), { type: 'box-opened', ordered: true }, { type: 'ended', ...ending });
    director.follow({ ...before, ending }, story);
    director.skip();
    expect(performed).toEqual(['sugar-plum-fairy', 'march', tune]);
  });

  test('plays the separate moves of 25 Mice together, in under 3 seconds', () => {
    const mice = (at: string) => salon(Array.from({ length: 25 }, () => ['mice', at]));
    const director = new Director(mice('e5'), []);
    const moves = Array.from({ length: 25 }, (_, i) => walk(3 + i, 'e5', 'e4'));
    director.follow(mice('e4'), log(...moves, { type: 'turn', turn: 2, left: null }));
    expect(director.moving.length).toBe(25);
    vi.advanceTimersByTime(2999);
    expect(director.busy).toBe(false);
  });

  test('plays a go that arrives piece by piece, with a shot in it, in under 3 seconds', () => {
    const helped: Detail = { type: 'became', figures: [3], condition: 'ready', cause: 'clara' };
    const aim = { from: 'f2', facing: 'n', target: 'e3', landing: 'e3' } as const;
    const shot: Detail = { type: 'shot', ...aim, scatter: 6, blow: 2, stunned: [3], feasts: [] };
    const go = log(helped, walk(0, 'd2', 'c2'), walk(1, 'e2', 'd2'), shot, { ...stun, cause: 'cheese' });
    const director = new Director(before, []);
    go.forEach((_, i) => director.follow(later, go.slice(0, i + 1)));
    vi.advanceTimersByTime(1000);
    expect(director.cue?.detail).toEqual(shot);
    vi.advanceTimersByTime(1999);
    expect(director.busy).toBe(false);
  });

  test('can skip a fight, and show it again from its start', () => {
    const director = playing();
    director.skip();
    expect([director.busy, mouse(director)]).toEqual([false, 'stunned at e2']);
    director.again();
    expect(mouse(director)).toBe('ready at e3');
    vi.runAllTimers();
    expect(mouse(director)).toBe('stunned at e2');
  });

  test('goes straight to the result under reduced motion', () => {
    motion.current = true;
    const director = playing();
    expect([director.busy, mouse(director)]).toEqual([false, 'stunned at e2']);
  });

  test('jumps when a replay steps back', () => {
    const director = playing();
    director.follow(before, []);
    expect([director.busy, mouse(director)]).toEqual([false, 'ready at e3']);
  });
});
