/** A short game of each kind in the two engines that are not Chromium. */
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { expect, test, type Api, type Made } from '../support';
import { Browser, ENGINES } from '../support/webdriver';

/** The next tap on the way from asking for a hint to having followed it. */
const TOWARD_THE_HINT = [/^Do that$/, /^Put it in the box$/, /^Hint$/];

for (const engine of Object.keys(ENGINES) as (keyof typeof ENGINES)[]) {
  test.describe(engine, () => {
    let browser: Browser;
    test.beforeAll(async () => void (browser = await Browser.start(engine)));
    test.afterAll(() => browser?.close());

    const text = () => browser.evaluate(() => document.body.innerText);
    const shows = (words: string | RegExp) => expect.poll(text, { intervals: [50] }).toMatch(words);

    /** Comes by the home page, and from there on collects the page's errors. */
    async function visit(api: Api, link: string) {
      await browser.goto('about:blank');
      await browser.goto(api.url);
      await shows('Spies in Dresden');
      await browser.evaluate((link) => {
        const faults: string[] = (Object.assign(window, { faults: [] }) as Watched).faults;
        addEventListener('error', ({ message }) => faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
        addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
        console.error = (...said) => faults.push(said.join(' '));
        location.assign(link);
      }, link);
    }

    async function followHints(api: Api, table: Made, seat: string) {
      const over = async () => {
        if ((await api.page(table, seat)).result) return;
        const drafted = await browser.evaluate(
          () => document.querySelector<HTMLTextAreaElement>('[data-argument]')?.value,
        );
        await browser.click(...(drafted ? [/^Argue/] : []), ...TOWARD_THE_HINT);
        throw new Error('The game has not ended.');
      };
      await expect(over).toPass({ intervals: [100], timeout: 90_000 });
    }

    // eslint-disable-next-line no-empty-pattern -- Playwright reads a hook's needs from this pattern
    test.afterEach(async ({}, info) => {
      if (info.status !== 'passed') await writeFile(info.outputPath('page.png'), await browser.screenshot());
      expect(await browser.evaluate(() => (window as Watched).faults), 'errors in the browser').toEqual([]);
    });

    test('a short battle is played to the curtain', async ({ api }) => {
      const seats = [{ name: 'toys' }, { name: 'mice', computer: 'quick' }];
      const table = await api.makeTable({ scenario: 'nutcracker', settings: { turn_limit: 2 }, seats });
      await visit(api, api.link(table, 'toys'));
      await followHints(api, table, 'toys');
      await shows('Here comes the sun');
      await browser.click(/^Go on$/);
      await shows('Dawn breaks');
      await expect(() => browser.click(/^See the board$/)).toPass({ intervals: [50], timeout: 20_000 });
    });

    test('a turn of Dresden is played to the reveal', async ({ api }) => {
      const seats = ['referee', 'Ann', 'Bob'].map((name) => ({ name, computer: name === 'Ann' ? null : 'quick' }));
      const table = await api.makeTable({
        scenario: 'dresden',
        players: ['Ann', 'Bob'],
        settings: { turns: 1 },
        seats,
      });
      await visit(api, api.link(table, 'Ann'));
      await followHints(api, table, 'Ann');
      await shows(/The curtain rises/i);
    });

    // WebKit's driver cannot print.
    if (engine !== 'Firefox') return;
    test('a kit prints at its true size, with no blank page', async ({ api }, info) => {
      await visit(api, '#/print/strait');
      await shows(/not for the players/i);
      const file = info.outputPath('kit.pdf');
      await writeFile(file, await browser.print({ width: 21.59, height: 27.94 }));
      const pages = execFileSync('pdftotext', ['-bbox', file, '-'], { encoding: 'utf8' }).split('<page ').slice(1);
      expect(pages.length).toBeGreaterThan(15);
      expect(pages.filter((page) => !page.includes('<word '))).toEqual([]);
      // Blank cards lie side by side, so the same word on each is 3 inches apart. A small capital starts a word.
      const blanks = pages.find((page) => /escription</i.test(page)) ?? '';
      const [left, right] = [...blanks.matchAll(/xMin="([\d.]+)".*escription</gi)].map(([, x]) => Number(x));
      expect((right - left) / 72).toBeCloseTo(3, 2);
    });
  });
}

type Watched = Window & typeof globalThis & { faults: string[] };
