/** What every browser test starts from. Any test fails on a script error, a console error or a CSP violation. */
import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import { Api, type Made } from './api';
import { Server } from './server';

export { expect };
export { Api, tokenOf, type Made } from './api';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const ANIMATED = { reducedMotion: 'no-preference' } as const;

/** Chromium logs each refusal and lost connection itself, though the page has dealt with it. */
const EXPECTED = /^Failed to load resource: (the server responded with a status of 4|net::)|^WebSocket connection to/;

interface Fixtures {
  api: Api;
  faults: string[];
  /** Starts a server for this test alone. */
  ownServer: (flags?: string[], port?: number) => Promise<Server>;
  /** A page in a browser context of its own, as on another device. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** Opens a seat's invitation (or `host`, or `watch`) on a new device. */
  openSeat: (table: Made, seat: string, options?: BrowserContextOptions) => Promise<Page>;
}

/** Chromium reports CSP violations as console errors. */
async function prepare(context: BrowserContext, faults: string[]) {
  await context.addInitScript(unhurried);
  await context.addInitScript(atTheFastPace);
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && !EXPECTED.test(message.text())) faults.push(message.text());
  });
}

/**
 * Playwright taps sooner than anyone could look, which the page takes for a slip of the finger. So each press is
 * dated a second after the last, unless a test has called `doubleTap`.
 */
function unhurried() {
  let presses = 0;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')?.get;
  addEventListener('pointerdown', () => 'hurried' in window || presses++, true);
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      return real?.call(this) + 1000 * presses;
    },
  });
}

/** No scene waits for a tap, unless a test goes on to choose another pace. */
function atTheFastPace() {
  if (!location.protocol.startsWith('http')) return;
  const key = `parlour:${location.pathname.replace(/[^/]*$/, '')}:pace`;
  try {
    localStorage[key] ??= JSON.stringify({ child: 'fast', grownUp: 'fast' });
  } catch {
    // Some tests turn storage off.
  }
}

/** Two real taps on one spot. The second waits for `between`, and is dated `gapMs` after the first however long that takes. */
export async function doubleTap(control: Locator, gapMs: number, between: () => Promise<unknown>) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.evaluate((it) => it.getBoundingClientRect().toJSON());
  const point = { x: x + width / 2, y: y + height / 2 };
  const device = await page.context().newCDPSession(page);
  async function tap(timestamp: number) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  const first = Date.now() / 1000;
  await tap(first);
  await between();
  await page.evaluate(() => Object.assign(window, { hurried: true }));
  await tap(first + gapMs / 1000);
  await page.evaluate(
    () => new Promise((done) => setTimeout(() => done(Reflect.deleteProperty(window, 'hurried')), 150)),
  );
}

export const test = base.extend<Fixtures, { address: string }>({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (process.env.PARLOUR_URL) return use(process.env.PARLOUR_URL.replace(/\/?$/, '/'));
      const server = await new Server().start();
      await use(server.url);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  api: ({ address }, use) => use(new Api(address)),
  // eslint-disable-next-line no-empty-pattern -- as above
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, 'errors in the browser').toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  ownServer: async ({}, use) => {
    const servers: Server[] = [];
    await use((flags, port) => {
      const server = new Server(flags, port);
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  context: async ({ context, faults }, use) => {
    await prepare(context, faults);
    await use(context);
  },
  newDevice: async ({ browser, address, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: address, ...options });
      contexts.push(context);
      await prepare(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  openSeat: ({ api, newDevice }, use) =>
    use(async (table, seat, options) => {
      const page = await newDevice(options);
      await page.goto(api.link(table, seat));
      await seated(page);
      return page;
    }),
});

/** Waits until the game is drawn and its connection is live. */
export async function seated(page: Page) {
  await expect(page.locator('main[data-table="live"]')).toBeVisible();
}

/** Fails if axe-core finds anything serious or critical. */
export async function expectAccessible(page: Page) {
  // Run in the page itself, and with no list of what passed, it takes a fraction of the time.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}
