import { expect, test } from 'vitest';
import type { ArgumentView, Detail } from '../../../generated/matrix';
import { newestFirst, passages, turnsOf } from './entries';

const details: Detail[] = [
  { type: 'argued', argument: '1', by: 1, private: false },
  { type: 'narration', to: null, text: 'Rain.' },
  { type: 'settled', argument: '1', fate: 'failed', private: false },
  { type: 'changed', cards: [], private: false },
  { type: 'turn', turn: 4 },
  { type: 'argued', argument: '2', by: 2, private: false },
];
const versions = [1, 2, 3, 3, 3, 4];
const log = details.map((detail, index) => ({
  id: index + 1,
  version: versions[index] ?? 0,
  at: 0,
  text: 'words',
  detail,
}));
const made = [
  { id: '1', live: false, content: {} },
  { id: '2', live: true, content: {} },
] as ArgumentView[];

test('a settled argument is told once, where it ended, and a live one not at all', () => {
  expect(passages(log, made).map(({ entry, argument }) => [entry.id, argument?.id])).toEqual([
    [2, undefined],
    [3, '1'],
    [4, undefined],
    [5, undefined],
  ]);
});

test('each turn holds its own lines, the newest step first, and an argument before what it changed', () => {
  const turns = turnsOf(passages(log, []), 4);
  expect(turns.map(({ turn, told }) => [turn, newestFirst(told).map(({ entry }) => entry.id)])).toEqual([
    [3, [3, 4, 2, 1]],
    [4, [6]],
  ]);
  expect(turnsOf(passages(log.slice(0, 2), []), 3).map(({ turn }) => turn)).toEqual([3]);
});
