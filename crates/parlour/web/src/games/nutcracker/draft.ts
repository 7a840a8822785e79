import type { BattleFile } from '../../generated/nutcracker';

export type BattleDraft = BattleFile & { game: 'nutcracker' };
