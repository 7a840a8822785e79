import { expect, test } from 'vitest';
import type { ArgumentView, Detail } from '../../../generated/matrix';
import { passages } from './entries';

const details: Detail[] = [
  { type: 'argued', argument: '1', by: 1, private: false },
  { type: 'narration', to: null, text: 'Rain.' },
  { type: 'settled', argument: '1', fate: 'failed', private: false },
  { type: 'argued', argument: '2', by: 2, private: false },
];
const log = details.map((detail, index) => ({ id: index + 1, version: 1, at: 0, text: 'words', detail }));
const made = [
  { id: '1', live: false },
  { id: '2', live: true },
] as ArgumentView[];

test('a settled argument is told once, where it ended, and a live one not at all', () => {
  expect(passages(log, made).map(({ entry, argument }) => [entry.id, argument?.id])).toEqual([
    [3, '1'],
    [2, undefined],
  ]);
});

test('with no arguments to gather them, every line is told, newest first', () => {
  expect(passages(log, []).map(({ entry }) => entry.id)).toEqual([4, 3, 2, 1]);
});
