import { expect, test } from 'vitest';
import type { Passage } from '../story/entries';
import { causesFirst } from './history';

test('a conflict is told from its cause to its outcomes', () => {
  const told = ['1', 'moved', '2.1', '2.2', '2', 'changed', '3'].map((id) => {
    const argument = { id, number: parseInt(id), kind: id.includes('.') ? 'free' : 'argument' };
    return { entry: { text: id }, argument: argument.number ? argument : undefined } as Passage;
  });
  expect(causesFirst(told).map(({ entry }) => entry.text)).toEqual(['1', 'moved', '2', '2.1', '2.2', 'changed', '3']);
});
