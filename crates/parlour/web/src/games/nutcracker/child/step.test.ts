import { expect, test } from 'vitest';
import type { Action, Offers, Stack } from '../../../generated/nutcracker';
import { noOffers, salon } from '../fixtures';
import { picksOf } from '../play/picks';
import { stepOf } from './step';

const stack = (part: Stack['part'], from: string, figures: number[], ...to: string[]): Stack => {
  return { part, from, figures, to: to.map((square) => [square, 4]), later: false };
};
const move = (to: string, ...figures: number[]): Action => ({ type: 'move', figures, to });
const plan = (...actions: Action[]): Action => ({ type: 'plan', actions });
const NEXT: Action = { type: 'next' };

function step(hint: Action, more: Partial<Offers> = {}) {
  const stacks = [
    stack('clara', 'd2', [0], 'c2'),
    stack('soldiers', 'e3', [3, 4, 5], 'e4', 'f4'),
    stack('soldiers', 'f3', [6], 'e4'),
  ];
  const finish = { label: 'End turn', action: { type: 'end' } as const, rule: 'N11' };
  const troops = ['e3', 'e3', 'e3', 'f3'].map((at): ['soldiers', string] => ['soldiers', at]);
  const view = salon(troops, { offers: { ...noOffers, stacks, finish, ...more } });
  return stepOf(view, picksOf(view), hint);
}

test('the hand shows the first move of a hint, with all of a stack who go the same way', () => {
  expect(step(move('c2', 0))).toMatchObject({ kind: 'go', pick: { from: 'd2' }, to: 'c2', count: 1 });
  expect(step(plan(NEXT, move('e4', 3, 6), move('e4', 5)))).toMatchObject({ pick: { from: 'e3' }, to: 'e4', count: 2 });
});

test('three moves of troops are left to the bugle', () => {
  expect(step(plan(move('e4', 3, 6), move('f4', 4)))).toEqual({ kind: 'march' });
});

test('a deed is pressed when it is on offer, and otherwise the step is finished first', () => {
  const open: Action = { type: 'open-box' };
  const buttons = [{ label: 'Open the box', action: open, rule: 'N6' }];
  expect(step(plan(NEXT, open), { buttons })).toEqual({ kind: 'press', action: open });
  expect(step(plan(NEXT, open))).toEqual({ kind: 'finish' });
  expect(step(plan(NEXT, NEXT))).toEqual({ kind: 'finish' });
});
