import type { Page } from '@playwright/test';
import { prompt, square } from '../nutcracker/battle';
import { Api, expect, seated, test } from '../support';
import { BATTLE, begin, button, expectSeat, expectTurn, fromMenu } from './steps';

const offline = (page: Page) => page.getByRole('status').filter({ hasText: 'Offline' });

/** Stands between a page and its socket. Each direction can go silent, as a sleeping phone's network does. */
async function tap(page: Page) {
  const wire = { up: true, down: true, keys: [] as string[] };
  await page.routeWebSocket(/\/live$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (message.includes('"action"')) wire.keys.push(JSON.parse(String(message)).key);
      if (wire.up) server.send(message);
    });
    server.onMessage((message) => wire.down && socket.send(message));
  });
  return wire;
}

const wake = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

test('a move made while the server is down is played when it comes back', async ({ page, ownServer }) => {
  const server = await ownServer();
  const api = new Api(server.url);
  const made = await api.makeTable(BATTLE);
  await page.goto(api.link(made, 'mice'));
  await seated(page);
  await server.kill();
  await expect(offline(page)).toBeVisible();
  await button(page, 'End turn').click();
  await server.start();
  await expectTurn(page, false);
  await expect(offline(page)).toBeHidden();
  expect((await api.page(made, 'toys')).prompt).not.toBeNull();
  await page.reload();
  await seated(page);
});

test('so is a move on the board, which is previewed first', async ({ page, ownServer }) => {
  const server = await ownServer();
  const api = new Api(server.url);
  await page.goto(api.link(await api.makeTable(BATTLE), 'mice'));
  await seated(page);
  await server.kill();
  await expect(offline(page)).toBeVisible();
  // The last is a stray tap, which must not undo the others.
  for (const place of ['kitchen', 'e6', 'a1']) await square(page, place).click();
  await expect(prompt(page)).toContainText('as soon as the connection is back');
  await server.start();
  await expect(square(page, 'e6')).toHaveAccessibleName('e6: door, the King');
  await expect(page.getByText(/cannot be reached|connection is back/)).toHaveCount(0);
});

test('a page that could not reach the server mends itself when it is back', async ({ page }) => {
  await page.clock.install();
  await begin(page, '#/new/nutcracker');
  await page.route('**/api/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Back to the parlour' }).click();
  await expect(page.getByText('cannot be reached')).toHaveCount(2);
  await page.unroute('**/api/**');
  await page.clock.fastForward(3000);
  await expect(page.getByText('cannot be reached')).toHaveCount(0);
  await expect(page.getByRole('link', { name: /^Play/ }).first()).toBeVisible();
});

test('so do the editor’s chooser and the print page', async ({ newDevice }) => {
  const mends = async (address: string, shown: string) => {
    const page = await newDevice();
    await page.clock.install();
    await page.route('**/api/**', (route) => route.abort());
    await page.goto(address);
    await expect(page.getByText('cannot be reached')).toBeVisible();
    await page.unroute('**/api/**');
    await page.clock.fastForward(3000);
    await expect(page.getByText(shown).first()).toBeVisible();
  };
  await Promise.all([mends('#/editor', 'The Krakatuk nut'), mends('#/print/forest', 'How to win')]);
});

test('with storage blocked, a host keeps the table across a reload, and is told why', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await begin(page, '#/new/nutcracker');
  await page.reload();
  await seated(page);
  await expectSeat(page, 'Toys');
  await expect(page.getByRole('note')).toContainText('address now holds its key');
  await fromMenu(page, 'Seats and invitations');
  await expect(page.getByRole('heading', { name: 'Spectators' })).toBeVisible();
});

test('a woken page says within 3 s that it is offline, then catches up', async ({ page, api }) => {
  const made = await api.makeTable(BATTLE);
  const wire = await tap(page);
  await page.clock.install();
  await page.goto(api.link(made, 'toys'));
  await seated(page);
  await expectTurn(page, false);

  wire.up = wire.down = false;
  await api.followHints(made, (view, seat) => seat === 'toys' && view.prompt);
  // The page's clock stands still but for these 3 s, so the machine's load plays no part.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 4000));
  await expect(offline(page)).toBeHidden();
  await wake(page);
  await page.clock.runFor(3000);
  await expect(offline(page)).toBeVisible();

  wire.up = wire.down = true;
  await page.clock.fastForward(11_000);
  await page.clock.resume();
  await expectTurn(page);
  await expect(offline(page)).toBeHidden();
});

test('a move whose reply was lost is sent again, and acts once', async ({ page, api }) => {
  const made = await api.makeTable(BATTLE);
  const wire = await tap(page);
  await page.clock.install();
  await page.goto(api.link(made, 'mice'));
  await seated(page);

  wire.down = false;
  await button(page, 'End turn').click();
  await expect.poll(async () => (await api.page(made, 'toys')).prompt).not.toBeNull();
  const { version } = await api.page(made, 'mice');
  await expectTurn(page);
  await wake(page);
  await page.clock.runFor(3000);
  await expect(offline(page)).toBeVisible();
  wire.down = true;
  await page.clock.fastForward(11_000);
  await expectTurn(page, false);
  await expect.poll(() => wire.keys).toEqual([wire.keys[0], wire.keys[0]]);
  expect((await api.page(made, 'mice')).version).toBe(version);
});
