import { expect, test } from 'vitest';
import type { Offer } from '../../../generated/matrix';
import { blankDraft, toCase, withOffer } from './draft';

const recruit: Offer = {
  label: 'Recruit',
  text: 'Hans joins me.',
  effects: [{ type: 'recruit', character: 'hans' }],
  obstacle: null,
};

test('an offer adds to what is written and replaces nothing', () => {
  const draft = withOffer(
    { ...blankDraft(), text: 'I buy him a horse. ', effects: [{ type: 'crime', text: 'Bribery' }] },
    recruit,
  );
  expect(draft.text).toBe('I buy him a horse. Hans joins me.');
  expect(draft.effects.map(({ type }) => type)).toEqual(['crime', 'recruit']);
});

test('an offer taken twice counts once', () => {
  const once = withOffer(blankDraft(), recruit);
  expect(withOffer(once, recruit)).toEqual(once);
});

test('editing a draft leaves the offer as it was', () => {
  Object.assign(withOffer(blankDraft(), recruit).effects[0] ?? {}, { character: 'karl' });
  expect(recruit.effects).toEqual([{ type: 'recruit', character: 'hans' }]);
});

test('empty reasons and a hiding place that is no longer offered are not sent', () => {
  const draft = { ...blankDraft(), secret: true, reasons: [' ', 'It is dark.'], under: 'hans' };
  expect(toCase(draft, ['karl'])).toMatchObject({ reasons: ['It is dark.'], under: undefined });
  expect(toCase(draft, ['karl', 'hans']).under).toBe('hans');
});
