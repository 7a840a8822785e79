import { expect, test } from 'vitest';
import type { View } from '../../../generated/matrix';
import type { Entry } from './entries';
import { lately } from './lately';

const thrown = (argument: string) => ({ type: 'thrown', argument });
const details = [
  ...[{ type: 'turn' }, thrown('1')],
  ...[{ type: 'turn' }, thrown('2'), thrown('3'), { type: 'talk', from: 1 }, { type: 'talk', from: 2 }, thrown('4')],
  ...[{ type: 'turn' }, { type: 'moved' }],
];
const log = details.map((detail, n) => ({ id: n + 1, text: 'Words', detail })) as Entry[];
const view = {
  me: 1,
  arguments: [2, 2, 1, 3].map((by, n) => ({ id: `${n + 1}`, by, live: false, content: {} })),
} as View;
const told = (read: number) => lately(log, view, read).map(({ argument, entry }) => argument?.id ?? entry.detail?.type);

test('my own result leads, and what the others did and said follows in order', () => {
  expect(told(0)).toEqual(['3', '2', 'talk', '4']);
});

test('what has been read is not told again', () => {
  expect([told(5), told(10)]).toEqual([['talk', '4'], []]);
});
