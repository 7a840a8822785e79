/** A study's figures in words. */
import type { Estimate, NewStudy, Report } from '../generated/lab';
import { capitalised } from '../ui/words';

/** A game is fair if each side wins within a fifth of an even share: 40 to 60% for two sides. */
export const fairBand = (sides: number): Estimate => ({ value: 1 / sides, low: 0.8 / sides, high: 1.2 / sides });

export const count = (number: number): string => number.toLocaleString('en');
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const range = ({ low, high }: Estimate): string => `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}`;
export const games = (number: number): string => `${count(number)} game${number === 1 ? '' : 's'}`;
const word = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** A difference of shares, in percentage points. */
export function points({ value, low, high }: Estimate): string {
  const signed = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;
  return `${signed(value)} points (${signed(low)} to ${signed(high)})`;
}

/** Whether a difference is more than chance would give. */
export const isReal = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

export function variantName({ swept }: Pick<Report, 'swept'>): string {
  const values = Object.entries(swept).map(([name, value]) => `${name.replaceAll('_', ' ')}: ${word(value)}`);
  return capitalised(values.join(', '));
}

/** Says no more than the intervals bear out. */
export function verdict({ sides, draw_rate }: Pick<Report, 'sides' | 'draw_rate'>): string {
  const fair = fairBand(sides.length);
  const [best, next] = [...sides].sort((a, b) => b.wins - a.wins);
  if (!best || draw_rate.low > 0.5) return 'Mostly drawn';
  if (sides.every(({ win_rate }) => win_rate.low >= fair.low && win_rate.high <= fair.high)) return 'A fair fight';
  if (best.win_rate.low <= (next?.win_rate.high ?? 0)) return 'Too close to call';
  return `${best.title} ${best.win_rate.low > fair.high ? 'far ahead' : 'ahead'}`;
}

/**
 * The variant whose sides come nearest to winning equal shares of all the games, so that draws count against it;
 * the first, of equals. One that is mostly drawn is never it.
 */
export function mostEven<T extends Pick<Report, 'sides' | 'draw_rate'>>(reports: T[]): T | undefined {
  const gap = ({ sides }: T): number =>
    sides.reduce((sum, { win_rate }) => sum + Math.abs(win_rate.value - 1 / sides.length), 0);
  return reports
    .filter(({ draw_rate }) => draw_rate.value <= 0.5)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** The command that gives the same result. */
export function command(asked: NewStudy): string {
  const quoted = (text: string): string => (/^[\w=,.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);
  const options = [
    ['games', String(asked.games)],
    ['seed', String(asked.seed ?? 1)],
    ...Object.entries(asked.levels ?? {}),
    ...Object.entries(asked.settings ?? {}).map(([name, value]) => ['set', `${name}=${word(value)}`]),
    ...(asked.sweeps ?? []).map(({ name, values }) => ['sweep', `${name}=${values.join(',')}`]),
    ['tally', String(asked.games)],
  ];
  const flags = options.map(([name, value]) => `--${name} ${quoted(value)}`);
  return `parlour sim ${quoted(asked.scenario ?? 'scenario.toml')} ${flags.join(' ')}`;
}
