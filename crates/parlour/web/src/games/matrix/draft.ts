import type { Draft } from '../../generated/matrix';

export type MatrixDraft = Draft & { game: 'matrix' };
