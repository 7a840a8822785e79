import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Detail } from '../../../generated/nutcracker';
import { salon } from '../fixtures';
import { sceneOf } from '../scene';
import type { Entry } from './cues';
import { Director } from './director.svelte';

const motion = vi.hoisted(() => ({ current: false }));
vi.mock('svelte/motion', () => ({ prefersReducedMotion: motion }));
vi.mock('./sound.svelte', () => ({ orchestra: { play: () => {} } }));

const log = (...details: Detail[]): Entry[] =>
  details.map((detail, i) => ({ id: i + 1, version: 1, at: 0, text: '', detail }));
const walk = (figure: number, from: string, to: string): Detail => {
  return { type: 'moved', how: 'walk', arrows: [{ figure, from, to }], cannon: null };
};
const fight: Detail = { type: 'fight', square: 'e2', defences: [] };
const stun: Detail = { type: 'became', figures: [3], condition: 'stunned', cause: 'combat' };
const [before, later] = [salon([['mice', 'e3']]), salon([['mice', 'e2', 'stunned']])];
const mouse = ({ scene }: Director) => `${scene.pieces[3]?.pose} at ${scene.pieces[3]?.at}`;

function playing(): Director {
  const director = new Director(before, []);
  director.follow(later, log(walk(3, 'e3', 'e2'), fight, stun));
  return director;
}

describe('the director', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('document', { hidden: false });
    motion.current = false;
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test('shows a move, then the fight, and only then its result', () => {
    const director = playing();
    vi.advanceTimersToNextTimer();
    expect([director.cue?.detail, mouse(director), director.told]).toEqual([fight, 'ready at e2', 2]);
    vi.runAllTimers();
    expect([director.busy, director.scene]).toEqual([false, sceneOf(later)]);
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
