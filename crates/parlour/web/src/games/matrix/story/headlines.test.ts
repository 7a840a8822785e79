import { expect, test } from 'vitest';
import type { Desk } from '../../../generated/matrix';
import type { Entry } from './entries';
import { headlines } from './headlines';

/** Each word is an entry's type; a digit after it is who did it. */
function standing(story: string, me: number | null): string {
  const log = story.split(' ').map((word, n) => {
    return { id: n + 1, text: word, detail: { type: word.replace(/\d/, ''), by: Number(word.at(-1)) } } as Entry;
  });
  return headlines(log, { me, desk: me === 0 ? ({} as Desk) : null })
    .map(({ text }) => text)
    .join(' ');
}

test('a player has the report and the news before them until they argue', () => {
  expect(standing('turn argued1 thrown1 report turn inject argued2 ruled', 1)).toBe('report inject');
  expect(standing('turn argued1 thrown1 report turn inject argued1', 1)).toBe('');
});

test('the referee has them until anyone argues, and the room until the next ruling', () => {
  expect(standing('turn argued1 thrown1 inject', 0)).toBe('inject');
  expect(standing('turn inject argued2', 0)).toBe('');
  expect(standing('turn thrown1 inject argued2', null)).toBe('inject');
  expect(standing('turn inject argued2 ruled', null)).toBe('');
});

test('they do not pile up for someone who passes', () => {
  expect(standing('turn inject report turn report turn', 1)).toBe('report');
});
