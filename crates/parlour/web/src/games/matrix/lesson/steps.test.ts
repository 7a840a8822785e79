import { expect, test } from 'vitest';
import type { View } from '../../../generated/matrix';
import { stepOf } from './steps';

function table(changes: object, balbi: object = {}): View {
  const characters = [
    { id: 'hesselbach', place: 'palace' },
    { id: 'balbi', place: 'palace', ...balbi },
  ];
  const places = [{ id: 'dresden', name: 'Dresden' }];
  const empty = { crimes: [], evidence: [], asks: [], arguments: [], treasures: [] };
  return { me: 1, characters, places, ...empty, ...changes } as unknown as View;
}

const open = { crimes: [{}], evidence: [{ against: 'balbi' }] };
const content = { fate: 'succeeded', effects: [{ effect: { type: 'evidence' } }] };
const proved = { ...open, arguments: [{ by: 1, secret: true, veiled: true, content }] };

test('the lesson asks for a crime, then secret evidence, then the arrest', () => {
  const examples = [{}, { crimes: [{}] }, proved].map((changes) => stepOf(table(changes)).example);
  expect(examples.map((example) => example?.effects?.[0].type)).toEqual(['crime', 'evidence', 'arrest']);
  expect(examples.map((example) => Boolean(example?.secret))).toEqual([false, true, false]);
  expect(stepOf(table(proved, { captor: 'hesselbach' })).title).toBe('Case closed');
});

test('evidence that was found in the open does not pass for a secret', () => {
  expect(stepOf(table(open))).toMatchObject({ title: 'Keep a secret', example: { secret: true } });
  const informer = {
    ...open,
    arguments: [{ by: 1, secret: true, veiled: true, content: { ...content, effects: [] } }],
  };
  expect([proved, informer].map((it) => stepOf(table(it)).text.includes('your secret'))).toEqual([true, false]);
  const closed = [proved, open].map((it) => stepOf(table(it, { captor: 'hesselbach' })).text);
  expect(closed.map((text) => text.includes('You kept no secret'))).toEqual([false, true]);
});

test('while the table asks for free moves, so does the lesson', () => {
  const step = stepOf(table({ asks: [{ type: 'move' }] }));
  expect([step.text.includes('Done moving'), step.example]).toEqual([true, undefined]);
});

test('it follows a failed throw, and a suspect who has walked off', () => {
  expect(stepOf(table({ arguments: [{ by: 1, content: { fate: 'failed' } }] })).text).toContain('The die said no');
  expect(stepOf(table(proved, { place: 'dresden' })).text).toContain('Balbi is in Dresden');
});
