/** The page under what a browser may do to it unasked. */
import type { Page } from '@playwright/test';
import { Person } from '../matrix/person';
import { answer, button, finish, newBattle, prompt, square } from '../nutcracker/battle';
import { DESKTOP, expect, test } from '../support';

/**
 * Stands in for Chrome's translator, which needs Google's servers, and treats nodes as it does: it joins neighbouring
 * text, puts two nested `<font>`s in place of each piece, and comes back for what is new. Its language is capitals.
 */
function translate(page: Page) {
  return page.evaluate(() => {
    function sweep() {
      const words = (node: Node): node is Text => node instanceof Text && /\S/.test(node.data);
      for (const parent of document.querySelectorAll('body *:not(font, svg *, option, textarea, script, noscript)')) {
        if (![...parent.childNodes].some(words)) continue;
        parent.normalize();
        for (const text of [...parent.childNodes].filter(words)) {
          const font = parent.insertBefore(document.createElement('font'), text);
          font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
          text.remove();
        }
      }
    }
    let due: ReturnType<typeof setTimeout>;
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => (clearTimeout(due), (due = setTimeout(sweep)))).observe(document.body, changes);
    sweep();
  });
}

/** Both pages show one seat, and only the second is translated. */
async function expectTheSame(plain: Page, translated: Page) {
  const words = async (page: Page) => (await page.getByRole('main').textContent())?.replace(/\s+/g, '').toUpperCase();
  await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({ timeout: 20_000 });
}

test('a translated battle keeps up with play', async ({ api, openSeat }) => {
  const table = await newBattle(api, 'toys');
  const [plain, page] = [await openSeat(table, 'mice', DESKTOP), await openSeat(table, 'mice', DESKTOP)];
  await translate(page);
  await expect(prompt(page)).toContainText('THE KING');
  await answer(plain, () => finish(plain).click());
  await expect(page.getByRole('main')).toContainText('TURN 2');
  await button(page, 'ORDERS').click();
  await button(page, 'AT CLARA!').click();
  await answer(page, () => button(page, 'YES, GO!').click());
  await expectTheSame(plain, page);
  await api.followHints(table, ({ view }) => view.turn > 4);
  await expect(page.getByRole('main')).toContainText('TURN 5');
  await expectTheSame(plain, page);
});

test('a translated Matrix Game keeps up with play', async ({ api, openSeat }) => {
  const table = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Bob'], settings: { turns: 2 } });
  await api.followHints(table, ({ view }) => view.turn > 0);
  const [plain, page] = [await openSeat(table, 'referee', DESKTOP), await openSeat(table, 'referee', DESKTOP)];
  await translate(page);
  await new Person(page).tap('EVERYONE HAS MOVED');
  await expectTheSame(plain, page);
  await api.followHints(table, ({ view }) => view.turn > 1);
  await expect(page.getByRole('main')).toContainText('TURN 2 OF 2');
  await expectTheSame(plain, page);
});

test('a forced dark mode is declined, and one that cannot be leaves the dice their pips', async ({ api, openSeat }) => {
  const table = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Bob'], real_dice: true });
  const { table: info } = await api.followHints(table, ({ prompt }) => prompt?.throw);
  const page = await openSeat(table, info.seats[info.you].name, { colorScheme: 'dark' });
  const one = page.getByRole('form', { name: /^Throw/ }).getByRole('img', { name: '1' });
  /** How light the die's pip and its face are on the screen, out of 255. */
  const shades = async () =>
    page.evaluate(
      async (bytes) => {
        const die = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(die.width, die.height).getContext('2d');
        canvas?.drawImage(die, 0, 0);
        const [pip, face] = [2, 4].map((n) => canvas?.getImageData(die.width / n, die.height / 2, 1, 1).data[1] ?? NaN);
        return { pip, face };
      },
      [...(await one.screenshot())],
    );
  const usual = await shades();
  expect(usual.face - usual.pip).toBeGreaterThan(150);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await shades()).toEqual(usual);
  // Forced on a device that is itself light, Chromium's dark mode heeds no page.
  await page.emulateMedia({ colorScheme: 'light' });
  const forced = await shades();
  expect(forced.pip - forced.face).toBeGreaterThan(150);
});

test('a browser that refuses to make sound plays on in silence', async ({ api, openSeat }) => {
  const page = await openSeat(await newBattle(api), 'mice');
  await page.evaluate(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => {
      document.body.dataset.refused = 'yes';
      return Promise.reject(new DOMException('Navigated away from page', 'InvalidStateError'));
    };
  });
  await square(page, 'kitchen').click();
  await expect(page.locator('body')).toHaveAttribute('data-refused');
  await answer(page, () => finish(page).click());
});
