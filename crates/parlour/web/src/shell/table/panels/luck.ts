import type { Luck } from '../../../generated/core';

/** How many standard deviations a team's total lies above what fair dice give. */
export function deviation({ total, expected, variance }: Luck): number {
  return variance > 0 ? (total - expected) / Math.sqrt(variance) : 0;
}

/** Says high or low, not good or bad: which of them helps is the game's affair. */
export function verdict(luck: Luck): string {
  const size = Math.abs(deviation(luck));
  if (size < 1) return 'about average';
  return `${size < 2 ? 'a little' : 'unusually'} ${luck.total > luck.expected ? 'high' : 'low'}`;
}
