/** Small pieces of wording that several pages share. */
import type { RoleCard } from '../generated/core';

export function capitalised(name: string): string {
  return name.replace(/^./u, (first) => first.toUpperCase());
}

/** A name as it stands inside a sentence: "to the Palace". */
export function midSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

/** A name as it is called out or filed: "Mice". */
export function withoutArticle(name: string): string {
  return name.replace(/^the /i, '');
}

/** "Clara, the Prince and the Soldiers". */
export function listed(names: string[]): string {
  return joined(names.map((name, n) => (n ? midSentence(name) : name)));
}

/** "A, B and C". `Intl.ListFormat` takes a slow tablet a tenth of a second to load. */
export function joined(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/** A seat's name for people. One that is just its only role's id takes that role's title. */
export function seatTitle(seat: { name: string; roles: string[] }, cards: RoleCard[]): string {
  const only = seat.roles.length === 1 && cards.find((card) => card.id === seat.roles[0]);
  return only && only.id === seat.name ? capitalised(only.title) : capitalised(seat.name);
}

const UNITS = [
  [86_400, 'day'],
  [3600, 'hour'],
  [60, 'minute'],
] as const;

/** In the largest unit that divides it: "90 seconds", "2 days". */
export function duration(seconds: number): string {
  const [size, unit] = UNITS.find(([size]) => seconds % size === 0) ?? [1, 'second'];
  return counted(seconds / size, unit);
}

/** "4:05" within the hour, then "3 hours" or "2 days". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const [size, unit] = UNITS[seconds < 2 * 86_400 ? 1 : 0];
  return counted(Math.floor(seconds / size), unit);
}

export function ago(ms: number): string {
  const found = UNITS.find(([size]) => ms >= size * 1000);
  return found ? `${counted(Math.floor(ms / found[0] / 1000), found[1])} ago` : 'just now';
}
