import { expect, test } from 'vitest';
import type { Effect, Offer } from '../../../generated/matrix';
import { blankDraft, gist, toCase, withOffer, withReading, type Draft } from './draft';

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

test.each([
  ['I buy him a horse', 'I buy him a horse. Hans joins me.'],
  ['I buy him a horse, ', 'I buy him a horse. Hans joins me.'],
  ['I say “Come!”', 'I say “Come!” Hans joins me.'],
  ['', 'Hans joins me.'],
])('an offer starts a sentence of its own after “%s”', (text, whole) => {
  expect(withOffer({ ...blankDraft(), text }, recruit).text).toBe(whole);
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

const win = (character: string): Effect[] => [{ type: 'recruit', character }];
const reading = (draft: Draft, best: Effect[]): Draft => ({ ...draft, ...withReading(draft, best) });

test('effects follow the best reading as the words change', () => {
  const drafts = [win('hans'), win('karl'), []].reduce(
    (all, best) => [reading(all[0] ?? blankDraft(), best), ...all],
    [] as Draft[],
  );
  expect(drafts.map(({ effects }) => effects)).toEqual([[], win('karl'), win('hans')]);
});

test('effects that the writer chose or corrected are left alone', () => {
  const corrected = { ...reading(blankDraft(), win('hans')), effects: win('zorba') };
  expect(reading(corrected, win('karl')).effects).toEqual(win('zorba'));
  expect(reading(withOffer(blankDraft(), recruit), []).effects).toEqual(recruit.effects);
});

test('a reading that was removed stays away until the words say something else', () => {
  const evidence = (text: string): Effect[] => [{ type: 'evidence', against: 'hans', text }];
  const declined = { ...reading(blankDraft(), evidence('A le')), effects: [] };
  expect(reading(reading(declined, []), evidence('A letter')).effects).toEqual([]);
  expect(reading(declined, win('karl')).effects).toEqual(win('karl'));
});

test('an effect is the same whatever the order of its fields', () => {
  const push: Effect = { type: 'track', track: 'jobs', by: 1 };
  expect(gist([{ by: 1, track: 'jobs', type: 'track' }])).toBe(gist([push]));
  expect(gist([{ ...push, by: 2 }])).not.toBe(gist([push]));
});
