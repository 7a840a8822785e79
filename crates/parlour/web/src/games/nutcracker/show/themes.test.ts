import { expect, test } from 'vitest';
import { read } from './notation';
import { themes } from './themes';

test('notes, sharps, chords and rests are read at their pitches and times', () => {
  const { notes } = read('a4:12 -:6 c#5+a3 | c4', 60);
  expect(notes.map(({ start, length, pitch }) => [start, length, Math.round(pitch)])).toEqual([
    [0, 1, 440],
    [1.5, 0.5, 554],
    [1.5, 0.5, 220],
    [2, 0.5, 262],
  ]);
});

test.each(Object.entries(themes))('in %s every bar is full, and the parts keep together', (_, { parts }) => {
  const [tune, ...others] = parts.map(([, , bars]) => read(bars, 60).barLines);
  expect(tune).toEqual(tune.map((_, n) => tune[0] * (n + 1)));
  for (const part of others) expect(part).toEqual(tune);
});
