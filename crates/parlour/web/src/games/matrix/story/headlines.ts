/** The news and reports that stand above everything else, until play has moved on from them. */
import type { View } from '../../../generated/matrix';
import type { Entry } from './entries';

/** For a player, that is when they argue; for the referee, when anyone does; and for the room, when a ruling is made. */
function movesOn({ detail }: Entry, { me, desk }: Pick<View, 'me' | 'desk'>): boolean {
  if (me !== null) return detail?.type === 'argued' && (desk !== null || detail.by === me);
  return detail?.type === 'ruled' || detail?.type === 'thrown';
}

/** In order, and from no further back than the last turn's report. */
export function headlines(log: readonly Entry[], view: Pick<View, 'me' | 'desk'>): Entry[] {
  const moved = log.findLast((entry) => movesOn(entry, view))?.id ?? 0;
  const began = log.filter(({ detail }) => detail?.type === 'turn').at(-2)?.id ?? 0;
  return log.filter(
    ({ id, detail }) => id > Math.max(moved, began) && (detail?.type === 'inject' || detail?.type === 'report'),
  );
}
