import type { BattleFile } from '../../generated/nutcracker';

type Always = 'title' | 'blurb' | 'board' | 'presents' | 'forces' | 'names' | 'settings';

/** A draft that the browser has kept may lack any key that a file can leave out. */
export type BattleDraft = Pick<BattleFile, Always> & Partial<BattleFile> & { game: 'nutcracker' };
