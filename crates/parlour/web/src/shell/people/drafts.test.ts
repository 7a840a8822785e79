import { beforeEach, expect, test, vi } from 'vitest';
import { accepted, unanswered } from '../../api/answer';
import { fakeBrowser } from '../../api/fakes';
import { SharedDrafts } from './drafts.svelte';

const copy = (text, version) => ({ drafts: { text }, drafts_version: version });

function open(pushed) {
  const calls = [];
  const send = (change) => new Promise((answer) => calls.push({ change, answer }));
  return { calls, drafts: new SharedDrafts('drafts', () => pushed.now, send, vi.fn()) };
}

beforeEach(() => {
  fakeBrowser();
  vi.useFakeTimers();
});

test('typing goes on over a reply, and an older push does not undo the merge', async () => {
  const pushed = { now: copy('Hans', 1) };
  const { drafts, calls } = open(pushed);
  drafts.set('text', 'Hans runs');
  await vi.advanceTimersByTimeAsync(400);
  drafts.set('text', 'Hans runs off');
  pushed.now = copy('Old Hans', 2);
  calls[0].answer(accepted(copy('Old Hans runs', 3)));
  await vi.advanceTimersByTimeAsync(400);
  expect(drafts.get('text')).toBe('Hans runs off');
  expect(calls[1].change).toMatchObject({ base: 'Hans runs', text: 'Hans runs off' });
  calls[1].answer(accepted(copy('Old Hans runs off', 4)));
  await vi.advanceTimersByTimeAsync(400);
  expect([drafts.get('text'), calls.length]).toEqual(['Old Hans runs off', 2]);
});

test('a change that went unanswered is sent again as it was, even after a reload', async () => {
  const before = open({ now: copy('', 0) });
  before.drafts.set('text', 'One');
  await vi.advanceTimersByTimeAsync(400);
  before.calls[0].answer(unanswered('Offline.'));
  before.drafts.set('text', 'One two');
  vi.clearAllTimers();

  const after = open({ now: copy('One', 1) });
  await vi.advanceTimersByTimeAsync(1);
  expect(after.calls[0].change).toEqual(before.calls[0].change);
  expect(after.drafts.get('text')).toBe('One two');
});
