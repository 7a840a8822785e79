import { afterEach, expect, test, vi } from 'vitest';

vi.mock('../../api/storage', () => ({ load: () => true, save: () => undefined }));

afterEach(() => vi.unstubAllGlobals());

test('on a page opened afresh, a tap wakes the chime, and each notice alerts again', async () => {
  const page = new EventTarget();
  const [resume, start, shown] = [vi.fn(), vi.fn(), vi.fn()];
  class Node {
    currentTime = 0;
    gain = { setTargetAtTime: vi.fn() };
    resume = resume;
    start = start;
    stop = vi.fn();
    connect = () => this;
  }
  const globals = {
    addEventListener: page.addEventListener.bind(page),
    document: { hasFocus: () => false },
    isSecureContext: true,
    navigator: {},
    window: globalThis,
    Notification: Object.assign(shown, { permission: 'granted' }),
    AudioContext: Node,
    OscillatorNode: Node,
    GainNode: Node,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const { alerts } = await import('./alerts.svelte');

  alerts.tell('one', 'Dresden', 'It is your turn.');
  expect(shown).toHaveBeenCalledWith('Dresden', { body: 'It is your turn.', tag: 'one', renotify: true });
  expect(start).not.toHaveBeenCalled();

  page.dispatchEvent(new Event('pointerup'));
  expect(resume).toHaveBeenCalledOnce();
  expect(start).not.toHaveBeenCalled();
  alerts.tell('one', 'Dresden', 'The table is still waiting for you.');
  expect(start).toHaveBeenCalledTimes(2);
});
