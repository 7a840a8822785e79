import { describe, expect, test } from 'vitest';
import type { Offers } from '../../../generated/nutcracker';
import { noOffers, salon } from '../fixtures';
import { actionFor, picksOf } from './picks';
import { whyNot } from './why';

const offers: Offers = {
  ...noOffers,
  stacks: [
    { from: 'd2', part: 'mice', figures: [3, 4, 5], to: [['d3', 2]], later: true },
    { from: 'kitchen', part: 'king', figures: [2], to: [['e6', 1]], later: false },
  ],
  teams: [{ kind: 'drag', label: 'Drag', from: 'd2', figures: [0, 3, 4], to: ['d3'], later: true }],
  idle: [{ figures: [6], why: 'It is eating.', rule: 'N19' }],
};
const view = salon(
  [
    ['mice', 'd2'],
    ['mice', 'd2'],
    ['mice', 'd2'],
    ['mice', 'e2', 'feasting'],
  ],
  { offers, parts: ['king', 'mice'] },
);

describe('taking things in hand', () => {
  test('the present step comes first, and an escort drags before it walks', () => {
    expect(picksOf(view).map(({ label }) => label)).toEqual(['The King', 'Drag', '3 Mice']);
  });

  test('only as many go as were chosen and have room', () => {
    const mice = picksOf(view).filter(({ icon }) => icon === 'mice');
    expect(mice.flatMap((pick) => [actionFor(pick, 3, 'd3'), actionFor(pick, 1, 'd3')])).toEqual([
      { type: 'move', figures: [3, 4], to: 'd3' },
      { type: 'move', figures: [3], to: 'd3' },
    ]);
  });

  test('a tap on an unlit square speaks of your own figure, or of the scenery', () => {
    expect(whyNot(view, 'e2', null)).toEqual({ text: 'It is eating.', rule: 'N19' });
    expect(whyNot(view, 'e1', null).text).toContain('tree');
    expect(whyNot({ ...view, offers: null }, 'e2', 'Waiting.').text).toBe('Not yet. Waiting.');
  });
});
