import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser, FakeSocket, pageOf } from './fakes';
import { Connection } from './connection';
import { TableApi } from './table';

const request = { prompt: 1, key: 'k', action: { type: 'finish' } };
let window, connection, listener;

function accept() {
  FakeSocket.latest.onopen();
  FakeSocket.latest.push(pageOf(1));
}

function drop(code = 1006) {
  FakeSocket.latest.onclose({ code });
  vi.advanceTimersByTime(4000);
}

beforeEach(() => {
  vi.useFakeTimers();
  window = fakeBrowser();
  listener = { page: vi.fn(), online: vi.fn(), cutOff: vi.fn() };
  connection = new Connection(new TableApi('t', 'secret'), listener);
  accept();
});

afterEach(() => connection.close());

test('the token goes in the first message, and the address keeps the base path', () => {
  expect(FakeSocket.latest.url).toBe('ws://club.test/games/api/tables/t/live');
  expect(JSON.parse(FakeSocket.latest.sent[0])).toEqual({
    token: 'secret',
    abridged: 2,
    linked: true,
    people: true,
    device: expect.stringMatching(/^\w{32}$/),
  });
});

test('an unanswered request is sent again under the same key, and an answered one is not', async () => {
  const answer = connection.send(request);
  drop();
  accept();
  expect(FakeSocket.all.map((socket) => JSON.parse(socket.sent[1]))).toEqual([request, request]);
  FakeSocket.latest.push({ done: 'k' });
  expect((await answer).ok).toBe(true);
  drop();
  accept();
  expect(FakeSocket.latest.sent).toHaveLength(1);
});

test.each(['k', null])('a refusal with the key %s reaches its sender with its rule', async (refused) => {
  const answer = connection.send(request);
  FakeSocket.latest.push({ refused, error: 'Too far.', kind: 'illegal', rule: 'N9', field: null });
  expect((await answer).refusal).toEqual({ message: 'Too far.', kind: 'illegal', rule: 'N9', field: null });
});

test('a request that ends every connection is given up', async () => {
  const answer = connection.send(request);
  for (let n = 0; n < 5; n++) {
    drop();
    accept();
  }
  expect((await answer).refusal.message).toMatch(/could not be delivered/);
});

test.each([
  ['an event', () => window.dispatchEvent(new Event('visibilitychange'))],
  ['the clock alone', () => vi.setSystemTime(Date.now() + 600_000)],
])('a dead connection is reported within 3 s of a waking shown by %s', (_, wake) => {
  wake();
  vi.advanceTimersByTime(3000);
  expect(FakeSocket.all[0].sent.at(-1)).toBe('ping');
  expect(listener.online).toHaveBeenLastCalledWith(false);
});

test('a connection that answers its heartbeat is kept, and a silent one is replaced', () => {
  vi.advanceTimersByTime(16_000);
  FakeSocket.latest.push('pong');
  vi.advanceTimersByTime(20_000);
  expect(FakeSocket.all).toHaveLength(1);
  vi.advanceTimersByTime(6000);
  expect(FakeSocket.all).toHaveLength(2);
});

test.each([
  [4401, 'link'],
  [4404, 'table'],
])('close code %i ends the connection for good', async (code, why) => {
  const answer = connection.send(request);
  drop(code);
  window.dispatchEvent(new Event('online'));
  expect(listener.cutOff).toHaveBeenCalledWith(why);
  expect(FakeSocket.all).toHaveLength(1);
  expect((await answer).ok).toBe(false);
});

test('an abridged page is made whole from the pages before it', () => {
  const [a, b, movedA, movedB] = [0, 1, 2, 3].map((at) => ({ id: at % 2, at }));
  FakeSocket.latest.push(pageOf(2, { view: { figures: [a, b], turn: 1, picture: 'map' } }));
  FakeSocket.latest.push(
    pageOf(3, { view: { figures: [movedB], turn: 1, picture: null }, abridged: ['figures', 'picture'] }),
  );
  FakeSocket.latest.push(
    pageOf(4, { view: { figures: [movedA], turn: 2, picture: null }, abridged: ['figures', 'picture'] }),
  );
  expect(listener.page).toHaveBeenLastCalledWith(
    pageOf(4, { view: { figures: [movedA, movedB], turn: 2, picture: 'map' } }),
  );
});
