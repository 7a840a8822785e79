import { afterEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from './fakes';
import { call, serverNow } from './http';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('deadlines follow the server’s clock, which a picture cached last week does not put back', async () => {
  fakeBrowser();
  vi.useFakeTimers({ now: Date.parse('8 Jan 2027 20:00 GMT') });
  async function hear(date: string, cache: string): Promise<void> {
    vi.stubGlobal('fetch', async () => new Response('{}', { headers: { Date: date, 'Cache-Control': cache } }));
    await call('anything');
  }
  await hear('8 Jan 2027 20:05 GMT', 'no-store');
  await hear('1 Jan 2027 09:00 GMT', 'private, max-age=31536000, immutable');
  expect(serverNow()).toBe(Date.parse('8 Jan 2027 20:05 GMT'));
});
