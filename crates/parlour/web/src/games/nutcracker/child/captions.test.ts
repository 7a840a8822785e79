import { expect, test } from 'vitest';
import type { Detail, Fate, FightOdds, Preview } from '../../../generated/nutcracker';
import { salon } from '../fixtures';
import { PRINCE } from '../scene';
import { takeCues } from '../show/cues';
import { say } from '../words';
import { remarkOn, showCaption } from './captions';
import { moodOf, stakesOf } from './odds';

const [SOLDIER, MOUSE, FAR_SOLDIER, FAR_MOUSE] = [3, 4, 5, 6];
const view = salon([
  ['soldiers', 'a1'],
  ['mice', 'a2'],
  ['soldiers', 'j1'],
  ['mice', 'j2', 'feasting'],
]);

function lastCaption(detail: Detail): string {
  const cues = takeCues([{ id: 1, version: 1, at: 0, text: '', detail }]);
  return say(view.names, showCaption(view, cues[cues.length - 1], true).words);
}

test('the face for a move is for its own fight, whatever fights and duel there are elsewhere', () => {
  const fight = (figure: number, attacker: number, falls: number): FightOdds => {
    const odds = { unscathed: 1 - falls, retires: 0, falls, stunned: 0, flees: 0 };
    return { figure, square: view.figures[figure].at, attackers: [attacker], odds };
  };
  const preview: Preview = {
    arrows: [{ figure: SOLDIER, from: 'b1', to: 'a1' }],
    fights: [fight(SOLDIER, MOUSE, 0.1), fight(MOUSE, SOLDIER, 0.4), fight(FAR_SOLDIER, FAR_MOUSE, 0.9)],
    duel: { king_beaten: 0.1, prince_beaten: 0.8, level: 0.1 },
    ...{ cannon: null, goal: null, aim: null, captures: false, warning: null },
  };
  expect(stakesOf(preview).duel).toBeNull();
  expect(moodOf(view, preview)).toBe('happy');
  expect(moodOf(view, { ...preview, arrows: [{ figure: PRINCE, from: 'e2', to: 'e3' }] })).toBe('worried');
});

test.each<[number, Fate, string]>([
  [MOUSE, 'stunned', 'Bonk! Got him!'],
  [MOUSE, 'flees', 'Off he runs!'],
  [SOLDIER, 'falls', 'Oops! Down he goes.'],
  [SOLDIER, 'retires', 'Clang! Nobody falls.'],
])('when figure %i %s, the Toys are told “%s”', (figure, fate, words) => {
  expect(lastCaption({ type: 'fight', square: 'a1', defences: [{ figure, fate, score: 1, dice: [] }] })).toBe(words);
});

test('the Prince’s fall is told before a Mouse’s', () => {
  const defences = [MOUSE, PRINCE].map((figure) => ({ figure, fate: 'stunned' as const, score: 1, dice: [] }));
  expect(lastCaption({ type: 'fight', square: 'a1', defences })).toBe('Oops! Down he goes.');
});

test('mending the Prince is a scene, and helping a Soldier up is not', () => {
  const helped = (id: number): Detail => ({ type: 'became', figures: [id], condition: 'ready', cause: 'clara' });
  expect([PRINCE, SOLDIER].map((id) => lastCaption(helped(id)))).toEqual([
    'The Prince is as good as new!',
    'Up he gets!',
  ]);
});

test('whoever is tapped to no purpose speaks up', () => {
  expect(['a2', 'j2', 'box', 'c3'].map((looked) => remarkOn(view, { looked }))).toEqual([
    'Squeak!',
    'Munch, munch!',
    'Knock, knock!',
    '',
  ]);
});
