import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { answer, asked, button as boardButton, go, prompt, square } from '../nutcracker/battle';
import { begin, button } from '../shell/steps';
import { expect, seated } from '../support';
import { PLAIN_HOST } from '../support/chromium';
import { FOLDER, test, type Site } from './site';

const SHARED = { Mice: 'me', Toys: 'here' };
const isWorker = (name: string) => /^assets\/worker-.*\.js$/.test(name);

async function beginBattle(page: Page, url: string) {
  await begin(page, `${url}#/new/nutcracker`, SHARED);
  await asked(page);
}

/** Each tap on the Kitchen picks up the next thing in it. */
async function pickUpMice(page: Page) {
  await expect(async () => {
    await square(page, 'kitchen').click();
    expect(await prompt(page).innerText()).toMatch(/^\d+ Mice/);
  }).toPass({ intervals: [0], timeout: 20_000 });
}

async function bringOnMice(page: Page, door: string) {
  await pickUpMice(page);
  await go(page, () => square(page, door).click());
  await page.keyboard.press('Escape');
}

const expectMice = (page: Page, door: string) => expect(square(page, door)).toHaveAccessibleName(/4 Mice/);

async function secondTab(first: Page) {
  const page = await first.context().newPage();
  await page.goto(first.url());
  await page.getByRole('button', { name: /Mice/ }).click();
  await asked(page);
  return page;
}

function inWorker(site: Site, code: string) {
  site.alter = (name, content) => (isWorker(name) ? `${code};${content}` : content);
}

test('two tabs show one game, and one that has missed a move cannot write over it', async ({ page, site }) => {
  inWorker(
    site,
    `{ const tell = BroadcastChannel.prototype.postMessage;
       BroadcastChannel.prototype.postMessage = function (id) { if (!self.muted) tell.call(this, id); } }`,
  );
  // Over plain HTTP, which has neither locks nor a service worker.
  await beginBattle(page, site.url.replace('127.0.0.1', PLAIN_HOST));
  const other = await secondTab(page);
  await bringOnMice(page, 'e6');
  await expectMice(other, 'e6');

  await page.workers()[0].evaluate(() => Object.assign(self, { muted: true }));
  await bringOnMice(page, 'f6');
  await expect(square(other, 'f6')).not.toHaveAccessibleName(/Mice/);
  await answer(other, () => boardButton(other, 'End turn').click());
  await expectMice(other, 'f6');
  await other.reload();
  await asked(other);
  await expect(square(other, 'kitchen')).toHaveAccessibleName(/17 Mice/);
});

test('a worker that crashes in the middle of a move is replaced, and the move is made once', async ({ page, site }) => {
  await beginBattle(page, site.url);
  await bringOnMice(page, 'e6');
  const [worker] = page.workers();
  await worker.evaluate(() => {
    // It crashes when the move is stored, and the page has not been told.
    BroadcastChannel.prototype.postMessage = () => {
      const tell = self.postMessage.bind(self);
      self.postMessage = (message) => void (message.type === 'crashed' && tell(message));
      dispatchEvent(new PromiseRejectionEvent('unhandledrejection', { promise: Promise.resolve(), reason: 'A test' }));
    };
  });
  await Promise.all([worker.waitForEvent('close'), bringOnMice(page, 'f6')]);
  await expectMice(page, 'f6');
  await expect(square(page, 'kitchen')).toHaveAccessibleName(/17 Mice/);
});

test('blocked or full storage is said plainly, and nothing is shown that was not stored', async ({
  page,
  context,
  site,
}) => {
  const url = new URL(site.url.replace('127.0.0.1', PLAIN_HOST));
  const [devtools, refusal] = [await context.newCDPSession(page), page.locator('form').getByRole('alert')];
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: url.origin, quotaSize: 1 });
  inWorker(site, `indexedDB.open = () => { throw new DOMException('Denied.', 'SecurityError'); }`);
  await page.goto(`${url}#/new/nutcracker`);
  await expect(page.getByRole('alert')).toContainText('not letting Parlour store games');
  await button(page, 'Begin').click();
  await expect(refusal).toContainText('not letting Parlour store games');

  const [worker] = page.workers();
  await worker.evaluate(() => Reflect.deleteProperty(indexedDB, 'open'));
  await button(page, 'Begin').click();
  await expect(refusal).toContainText('no room left');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: url.origin });
  await beginBattle(page, url.href);
  await expect(page.getByRole('alert')).toBeHidden();

  // Chromium remembers for a while that there was room, so the next refusal is staged, half way through a write.
  await worker.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      IDBObjectStore.prototype.add = add;
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await pickUpMice(page);
  await square(page, 'e6').click();
  await expect(page.getByRole('alert')).toContainText('no room left');
  await expect(square(page, 'kitchen')).toHaveAccessibleName(/25 Mice/);
  await go(page, () => square(page, 'e6').click());
  await expectMice(page, 'e6');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a first download that was cut short is said, and can be tried again', async ({ page, site }) => {
  const { alter } = site;
  site.alter = (name, content) => (name === 'icon-512.webp' ? null : content);
  await page.goto(site.url);
  await expect(page.getByText('still needs the network to open')).toBeVisible();
  site.alter = alter;
  await button(page, 'Try again').click();
  await expect(page.getByText('Ready to play with no network.')).toBeVisible();
});

test('opened from a folder, it says what to do', async ({ page, faults }) => {
  await page.goto(`${pathToFileURL(FOLDER)}/index.html`);
  await expect(page.getByRole('alert')).toContainText('Put this folder on any web server');
  // The browser has complained of each file that it would not load.
  faults.length = 0;
});

test('an update waits for every game, and keeps them', async ({ page, context, site }) => {
  await site.visit(page);
  await beginBattle(page, site.url);
  site.alter = (name, content) => {
    if (name === 'service-worker.js') return String(content).replace("VERSION = '", "VERSION = 'next");
    return name === 'index.html' ? String(content).replace('<html', '<html data-next') : content;
  };
  const home = await context.newPage();
  await home.goto(site.url);
  await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(home, 'Update now').click();
  await expect(home.getByText('Close its other tabs first')).toBeVisible();
  await bringOnMice(page, 'e6');
  await expect(page.locator('[data-next]')).toHaveCount(0);

  await page.close();
  await button(home, 'Update now').click();
  await expect(home.locator('html[data-next]')).toBeAttached();
  await home.getByRole('region', { name: 'Your games' }).getByRole('link').click();
  await home.getByRole('button', { name: /Mice/ }).click();
  await seated(home);
  await expectMice(home, 'e6');
  expect(await home.evaluate(() => caches.keys())).toHaveLength(1);
});
