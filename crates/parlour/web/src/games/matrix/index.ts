import type { Reference } from '../../generated/matrix';
import type { GameEntry } from '../entry';
import type { MatrixDraft } from './draft';
import type { MatrixTable } from './seat.svelte';

export default {
  kind: 'Matrix Game',
  credit: 'Matrix Games are Chris Engle’s.',
  play: () => import('./Game.svelte'),
  screen: () => import('./Screen.svelte'),
  wordy: true,
  poster: () => import('./Poster.svelte'),
  posters: { river: () => import('./art/RiverPoster.svelte'), sevra: () => import('./art/SevraPoster.svelte') },
  emblem: () => import('./art/Emblem.svelte'),
  lesson: {
    scenario: 'dresden',
    file: () => import('./lesson/case.toml?raw'),
    settings: {},
    opponent: 'player2',
    level: 'gentle',
  },
  alone: {
    levels: { gentle: 'Gentle', quick: 'Fair', strong: 'Strong' },
    names: { dresden: ['Stranger', 'Magpie', 'Fox', 'Owl'] },
  },
  blank: {
    title: 'A new Matrix Game',
    note: 'A cast, a map and something to argue over',
    fields: { title: 'My Matrix Game' },
  },
  editor: () => import('./editor/MatrixEditor.svelte'),
  kit: () => import('./print/kit'),
} satisfies GameEntry<MatrixDraft, Reference, MatrixTable>;
