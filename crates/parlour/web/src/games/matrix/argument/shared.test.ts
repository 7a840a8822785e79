import { expect, test } from 'vitest';
import type { Effect } from '../../../generated/matrix';
import { blankDraft, withReading, type Draft } from './draft';
import { SHARED_FIELDS } from './shared';

const win = (character: string): Effect => ({ type: 'recruit', character });
const crime: Effect = { type: 'crime', text: 'Theft of\n“the\u0085plans”' };
const { effects, reasons } = SHARED_FIELDS;

/** A mate's draft, once it has taken in all of this one. */
function passedOn(draft: Draft): Draft {
  const mate = blankDraft();
  Object.values(SHARED_FIELDS).forEach(({ read, write }) => write(mate, read(draft)));
  return mate;
}

test('every part of a draft reaches a mate', () => {
  const draft: Required<Draft> = {
    text: 'We open the gates.',
    outcome: 'The harvest is saved.',
    reasons: ['It is dry.', 'They asked.'],
    cites: [3, 12],
    effects: [win('hans'), crime],
    heard: [win('karl')],
    secret: true,
    under: 'hans',
  };
  expect(passedOn(draft)).toEqual(draft);
});

test('effects that only follow the words are not sent, and a reading that one removed stays away for all', () => {
  const heard = [win('hans')];
  expect(effects.read({ ...blankDraft(), effects: heard, heard })).toBe('');
  expect(withReading(passedOn({ ...blankDraft(), heard }), heard).effects).toEqual([]);
});

test('what two add at once is all kept, once each, and nonsense is dropped', () => {
  const draft = { ...blankDraft(), reasons: [''] };
  const both = [crime, win('karl')].map((added) => effects.read({ ...draft, effects: [win('hans'), added] }));
  effects.write(draft, `${both.join(' ')} {"type":"toString"} null {oops`);
  expect(draft.effects).toEqual([win('hans'), crime, win('karl')]);
  reasons.write(draft, ['One', 'Two'].map((line) => reasons.read({ ...draft, reasons: [line] })).join(''));
  expect(draft.reasons).toEqual(['One', 'Two', '']);
});
