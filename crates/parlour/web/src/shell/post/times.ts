/** Deadlines in this browser's time zone. The host knows no zones, so it is sent each deadline as an instant. */
import type { Schedule, ScheduleChange } from '../../generated/server';

/** How turns fall due: so many seconds after each begins, or at a time of day such as `20:00`. Sunday is day 0. */
export interface Rhythm {
  every: number | 'day' | 'week' | null;
  day: number;
  time: string;
}

const DAY_MS = 86_400_000;
/** Two years of days. The host carries on from the last, though blind to the clocks changing. */
const DAYS_AHEAD = 731;
export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
export const NO_RHYTHM: Rhythm = { every: null, day: 5, time: '20:00' };

export function scheduleFor({ every, day, time }: Rhythm, now: number): ScheduleChange | null {
  if (typeof every !== 'string') return every === null ? null : { seconds: every };
  const [hours, minutes] = (time || NO_RHYTHM.time).split(':').map(Number);
  const today = new Date(now);
  const on = (n: number): Date => new Date(today.getFullYear(), today.getMonth(), today.getDate() + n, hours, minutes);
  const dates = Array.from({ length: DAYS_AHEAD }, (_, n) => on(n));
  const times = dates.filter((date) => every === 'day' || date.getDay() === day).map(Number);
  return { seconds: (every === 'day' ? 1 : 7) * 86_400, times: times.filter((time) => time > now) };
}

/** As a `datetime-local` box holds it: `2027-01-08T20:00`. */
export function boxed(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function rhythmOf(schedule: Schedule | null): Rhythm {
  if (!schedule?.next_time) return { ...NO_RHYTHM, every: schedule?.seconds ?? null };
  const { seconds, next_time: time } = schedule;
  return { every: seconds > 86_400 ? 'week' : 'day', day: new Date(time).getDay(), time: boxed(time).slice(11) };
}

/** The pages are in English, so only an English speaker's own way of writing times is followed. */
function written(time: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(navigator.language.startsWith('en') ? navigator.language : 'en-GB', options);
}

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;

/** "Friday 8 January at 20:00 GMT". */
export function inFull(time: number): string {
  const day = written(time, { weekday: 'long', day: 'numeric', month: 'long' });
  return `${day} at ${written(time, { ...CLOCK, timeZoneName: 'short' }).replaceAll(' ', '\u00a0')}`;
}

/** "Fri 20:00", or "8 Jan" if a weekday could be taken for an earlier one. */
export function inBrief(time: number, now: number): string {
  if (time - now > 6 * DAY_MS) return written(time, { day: 'numeric', month: 'short' });
  const isToday = new Date(time).toDateString() === new Date(now).toDateString();
  return `${isToday ? 'Today' : written(time, { weekday: 'short' })} ${written(time, { timeStyle: 'short' })}`;
}
