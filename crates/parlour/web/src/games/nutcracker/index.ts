import type { Reference } from '../../generated/nutcracker';
import type { GameEntry } from '../entry';
import type { BattleDraft } from './draft';
import type { BattleTable } from './table';

export default {
  kind: 'Toy battle',
  credit: 'The Nutcracker battle is by Arthur Harman, after Bob Cordery and Joseph Morschauser.',
  play: () => import('./Game.svelte'),
  screen: () => import('./Screen.svelte'),
  poster: () => import('./Poster.svelte'),
  emblem: () => import('./art/Emblem.svelte'),
  lesson: { scenario: 'chapter-1', settings: {}, opponent: 'mice', level: 'gentle' },
  story: {
    scenarios: /^chapter-([1-9]|10)$/,
    page: () => import('./tale/Tale.svelte'),
    door: () => import('./tale/Door.svelte'),
  },
  blank: {
    title: 'A new battle',
    note: 'Paint a floor and muster the armies',
    fields: { title: 'My battle', board: `...DD...\n${'........\n'.repeat(3)}..CP....\n...TB...` },
  },
  editor: () => import('./editor/BattleEditor.svelte'),
  kit: () => import('./print/kit'),
  lab: { level: 'quick', charts: () => import('./lab/Charts.svelte') },
} satisfies GameEntry<BattleDraft, Reference, BattleTable>;
