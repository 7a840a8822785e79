import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support';
import { answer, asked, button, curtain, finish, followHint, go, lit, newBattle, sceneButton } from './battle';

test('a whole battle against the computer, by hints, ends with the curtain and a rematch', async ({
  api,
  openSeat,
}) => {
  const table = await newBattle(api, 'mice');
  const page = await openSeat(table, 'toys', DESKTOP);
  await api.followHintsThrough(table, 'toys', async (prompt) => {
    await page.locator(`.theatre[data-asked^="${prompt} "]`).waitFor();
    await followHint(page);
  });

  const { result } = await api.page(table, 'toys');
  for (const sentence of result.text.split(/(?<=\.) /)) await expect(curtain(page)).toContainText(sentence);
  await expectAccessible(page);
  await button(page, 'Swap sides').click();
  await expect(page.getByTestId('prompt')).toContainText('Move the King');
});

/** Every control in sight is big enough for a finger, and wholly on the screen. */
async function expectFingerSized(page: Page) {
  const faults = await page.locator('.theatre button:visible').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { width, height, left, right, bottom } = button.getBoundingClientRect();
      const fits = width >= 44 && height >= 44 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits ? [] : button.outerHTML;
    }),
  );
  expect(faults).toEqual([]);
}

test('a whole game is played by single taps on a phone', async ({ api, openSeat }) => {
  const table = await newBattle(api, 'toys', { turn_limit: 5 });
  const page = await openSeat(table, 'mice', PHONE);
  await expect(page.locator('[data-place]:not([data-place="kitchen"])')).toHaveCount(60);
  expect((await finish(page).boundingBox())?.y).toBeLessThan(PHONE.viewport.height / 2);
  await expectAccessible(page);

  while (await asked(page)) {
    await expectFingerSized(page);
    const choice = await sceneButton(page);
    if (choice) {
      await answer(page, () => choice.tap());
      continue;
    }
    if (await lit(page, 'ready').count()) {
      await lit(page, 'ready').first().tap();
      await expectFingerSized(page);
      const to = await lit(page, 'go').evaluateAll((squares) => squares.at(-1)?.getAttribute('data-cell'));
      if (to) await go(page, () => page.locator(`[data-cell="${to}"]`).tap());
      if (!(await asked(page)) || (await sceneButton(page))) continue;
    }
    await answer(page, () => finish(page).tap());
  }
  await expectFingerSized(page);
  const { log } = await api.page(table, 'mice');
  expect(log.some(({ detail }) => detail?.type === 'moved' && detail.arrows[0].figure === 2)).toBe(true);
});

test('a whole game is played by keyboard, and focus is never lost', async ({ api, openSeat }) => {
  const table = await newBattle(api, 'mice', { turn_limit: 5 });
  const page = await openSeat(table, 'toys', DESKTOP);
  const press = (key: string) => () => page.keyboard.press(key);
  const focused = page.locator('.theatre :focus');
  await asked(page);
  for (let tabs = 0; !(await page.locator('[data-cell]:focus').count()); tabs++) {
    expect(tabs).toBeLessThan(20);
    await page.keyboard.press('Tab');
  }
  await expect(focused).toHaveAccessibleName('d2: Clara (can move)');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await go(page, press('Enter'));
  await expect(focused).toHaveAccessibleName('e2: Clara, the Prince (can move)');

  while (await asked(page)) {
    await expect(focused).toHaveCount(1);
    if (await sceneButton(page)) {
      await answer(page, press('Enter'));
      continue;
    }
    await page.keyboard.press('h');
    await expect(button(page, 'Do that')).toBeFocused();
    await answer(page, press('Enter'));
    if ((await asked(page)) && !(await sceneButton(page))) await answer(page, press('e'));
  }
  await expect(button(page, 'Play again')).toBeFocused();
});
