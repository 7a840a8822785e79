import { afterEach, expect, test, vi } from 'vitest';
import { boxed, inBrief, inFull, scheduleFor } from './times';

const HOUR = 3_600_000;
const MONDAY = Date.parse('2027-03-15T12:00Z');

function visit(zone: string, language = 'en-GB') {
  vi.stubEnv('TZ', zone);
  vi.stubGlobal('navigator', { language });
}

function deadlines(every: 'day' | 'week', time: string) {
  const times = scheduleFor({ every, day: 5, time }, MONDAY)?.times ?? [];
  return { times, gaps: new Set(times.slice(1).map((time, n) => (time - times[n]) / HOUR)) };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test('Friday 20:00 stays 20:00 where it was set, when the clocks change', () => {
  visit('Europe/London');
  const { times, gaps } = deadlines('week', '20:00');
  expect(times.slice(1, 3)).toEqual(['2027-03-26T20:00Z', '2027-04-02T19:00Z'].map(Date.parse));
  expect(new Set(times.map((time) => boxed(time).slice(11)))).toEqual(new Set(['20:00']));
  expect([times.length, gaps]).toEqual([104, new Set([167, 168, 169])]);
});

test('an hour that is skipped or comes twice still gives one deadline a day', () => {
  visit('Europe/London');
  const { times, gaps } = deadlines('day', '01:30');
  expect(times).toHaveLength(730);
  expect(gaps).toEqual(new Set([23, 24, 25]));
});

test('each person reads one deadline in their own zone', () => {
  const due = Date.parse('2027-03-19T20:00Z');
  visit('America/New_York', 'en-US');
  expect(inFull(due)).toMatch(/^Friday, March 19 at 4:00\sPM\sEDT$/);
  visit('Asia/Tokyo', 'ja');
  expect([inBrief(due, MONDAY), inBrief(due, due - HOUR), inBrief(due, due - 168 * HOUR)]).toEqual([
    'Sat 05:00',
    'Today 05:00',
    '20 Mar',
  ]);
});
