/** The arithmetic of the charts. */
import type { LengthCount } from '../../generated/lab';

export interface Bin {
  from: number;
  to: number;
  games: number;
}

/** The least of 1, 2, 5, 10, 20… times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** At most `most` bins of equal width, from turn 1 to `longest`. */
export function bins(counts: Pick<LengthCount, 'turns' | 'games'>[], longest: number, most: number): Bin[] {
  const width = Math.max(1, roundStep(longest / most));
  const all = Array.from({ length: Math.ceil(longest / width) }, (_, n) => ({
    from: n * width + 1,
    to: (n + 1) * width,
    games: 0,
  }));
  for (const { turns, games } of counts) all[Math.floor((Math.max(turns, 1) - 1) / width)].games += games;
  return all;
}

/** A share as an SVG length. */
export const along = (share: number): string => `${100 * share}%`;
