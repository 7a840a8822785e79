import type { Draft } from '../../generated/nutcracker';

export type BattleDraft = Draft & { game: 'nutcracker' };
