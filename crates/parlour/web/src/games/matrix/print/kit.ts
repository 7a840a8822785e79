import type { Reference } from '../../../generated/matrix';
import type { Kit } from '../../entry';
import type { MatrixDraft } from '../draft';
import Pages from './MatrixKit.svelte';

const cardParts = {
  cards: 'Characters, places and treasures',
  blanks: 'Blank cards',
  slips: 'Slips for secret arguments',
};

export default {
  parts: {
    ...cardParts,
    counters: 'Counters',
    map: 'The map',
    situation: 'The situation and tracks',
    briefs: 'Private briefs',
    referee: 'The referee’s sheet',
  },
  cardParts,
  Pages,
} satisfies Kit<MatrixDraft, Reference>;
