import type { Reference } from '../../../generated/nutcracker';
import type { Kit } from '../../entry';
import type { BattleDraft } from '../draft';
import Pages from './BattleKit.svelte';

export default {
  parts: {
    staging: 'How to stage it',
    reference: 'The rules on one page',
    scatter: 'The scatter diagram',
    figures: 'Fold-up figures',
    cards: 'The sequence cards',
    markers: 'Cheese and markers',
    board: 'The board',
  },
  sizes: { square: { label: 'Size of a square', usual: 60, choices: [20, 25, 30, 38, 40, 45, 50, 60, 75, 90, 120] } },
  Pages,
} satisfies Kit<BattleDraft, Reference>;
