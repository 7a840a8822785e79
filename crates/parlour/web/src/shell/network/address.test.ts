import { expect, test } from 'vitest';
import { invitationBase } from './address';

test.each([
  [null, 'http://localhost:1755/#/table/t', 'http://localhost:1755/', true],
  [null, 'http://[::1]:1755/index.html', 'http://[::1]:1755/', true],
  [null, 'https://club.test/games/?x#/table/t', 'https://club.test/games/', false],
  ['http://192.168.1.9:1755', 'http://127.0.0.1:1755/', 'http://192.168.1.9:1755/', false],
  ['https://club.test/games', 'http://127.0.0.1:1755/games/', 'https://club.test/games/', false],
])('with the address %s, a page at %s invites to %s', (address, page, base, thisMachineOnly) => {
  expect(invitationBase(address, page)).toEqual({ base, thisMachineOnly });
});
