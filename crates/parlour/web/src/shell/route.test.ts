import { expect, test } from 'vitest';
import { readSettings } from './new/settings';
import { newGameHref, parseLink, parseRoute } from './route';

test('a scenario and its settings survive the trip through a link', () => {
  const settings = { turn_limit: 12, note: 'a & b?/#' };
  const route = parseRoute(newGameHref('Blücher / 1813?', settings));
  expect([route.page, route.path]).toEqual(['new', ['Blücher / 1813?']]);
  expect(readSettings(route.query.get('settings'))).toEqual(settings);
});

test.each(['', '#', '#/'])('"%s" is the home page', (hash) => expect(parseRoute(hash).page).toBe(''));

test('a broken escape stays as it is', () => expect(parseRoute('#/new/%E0%A4').path).toEqual(['%E0%A4']));

test.each(['{', '[]', '3', 'null'])('%s is not a set of settings', (json) => expect(readSettings(json)).toBeNull());

test.each(['', '.', ')', ').', '%20', '%20see%20you', '>', '/', '?from=chat', '%E2%80%9D', '*', '_'])(
  'an invitation opens with "%s" after it',
  (end) => expect(parseLink(`#/join/9f/0a1b${end}`)).toEqual({ kind: 'join', id: '9f', token: '0a1b' }),
);
