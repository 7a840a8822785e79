import { expect, test } from 'vitest';
import { chairsFor, usualCasting } from './seating';

const role = (id, title, seat = id) => ({ id, title, seat, team: seat, referee: id === 'referee' });
const battle = [
  role('clara', 'Clara', 'toys'),
  role('prince', 'The Prince', 'toys'),
  role('soldiers', 'The Soldiers', 'toys'),
  role('king', 'The King', 'mice'),
  role('mice', 'The Mice', 'mice'),
];
const club = [role('ann', 'Ann'), role('ben', 'Ben'), role('referee', 'Referee')];
const levels = [{ value: 'quick', label: 'Quick' }];
const brief = (chairs) => chairs.map(({ name, roles, sitter }) => `${name} (${roles}) ${sitter}`);

test('a game for two is me against the usual computer', () => {
  const casting = usualCasting({ roles: battle, about: { levels, players: null } });
  expect(brief(chairsFor(battle, casting))).toEqual([
    'toys (clara,prince,soldiers) me',
    'mice (king,mice) computer:quick',
  ]);
});

test('in a refereed game I referee, and the players are invited', () => {
  expect(usualCasting({ roles: club, about: { levels, players: { min: 2, max: 8 } } })).toEqual(['link', 'link', 'me']);
});

test('five people get five seats', () => {
  expect(chairsFor(battle, ['me', 'here', 'here', 'link', 'link']).map((chair) => chair.roles.length)).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

test('roles that go together share a seat, but never across teams', () => {
  expect(brief(chairsFor(battle, ['here', 'me', 'with:1', 'me', 'me']))).toEqual([
    'Clara (clara) here',
    'The Prince and the Soldiers (prince,soldiers) me',
    'mice (king,mice) me',
  ]);
});

test('roles with one title get seats with different names', () => {
  const twins = [role('a', 'Twin', 'toys'), role('b', 'Twin', 'toys')];
  expect(chairsFor(twins, ['me', 'link']).map((chair) => chair.name)).toEqual(['Twin', 'b']);
});
