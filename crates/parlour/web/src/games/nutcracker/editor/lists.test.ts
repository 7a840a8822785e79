import { expect, test } from 'vitest';
import type { BattleDraft } from '../draft';
import { summaryOf } from './lists';

const draft = {
  names: { prince: 'the Colonel', kitchen: 'the Burrow', toys: 'Toys', mice: 'Mice' },
  figures: [{ who: 'Rats', at: 'kitchen', count: 3, after: 'snatched' }],
  goals: [
    { side: 'mice', task: 'fetch', thing: 'the nut', at: 'kitchen' },
    { side: 'toys', task: 'fetch', thing: 'the nut', prize: 'none' },
    { side: 'toys', task: 'win', by_turn: 10, prize: 'star' },
    { side: 'toys', task: 'survive', who: 'Hussars', count: 3, prize: 'star' },
    { side: 'mice', task: 'defeat', who: 'prince', prize: 'star' },
  ],
} as BattleDraft;

test('entries are summed up in the battle’s own words', () => {
  expect(summaryOf(draft, 'figures', 0)).toEqual(['3 × Rats', 'arriving at the Burrow']);
  expect(draft.goals?.map((_, n) => summaryOf(draft, 'goals', n).join(': '))).toEqual([
    'Bring the nut to the Burrow: The Mice win by it',
    'Pick up the nut: The Toys set something off',
    'Win by turn 10: The Toys earn a star',
    'Keep 3 Hussars standing: The Toys earn a star',
    'Defeat the Colonel: The Mice earn a star',
  ]);
});
