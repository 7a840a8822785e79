/** Steps that the frame's tests share. */
import type { Page } from '@playwright/test';
import { expect, seated } from '../support';

export const BATTLE = { scenario: 'nutcracker' };

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Table menu').click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

/** The heading in the top bar, which names the seat on show. */
export function expectSeat(page: Page, seat: string) {
  return expect(page.getByRole('heading', { level: 1 }).locator('small')).toHaveText(seat);
}

export function expectTurn(page: Page, yours = true) {
  return expect.poll(async () => (await page.title()).includes('Your turn')).toBe(yours);
}

/** Starts a game from the new-game page, with sitters chosen by the seat's name. */
export async function begin(page: Page, address: string, sitters: Record<string, string> = {}) {
  await page.goto(address);
  for (const [seat, sitter] of Object.entries(sitters)) {
    await page.getByLabel(`Who plays ${seat}`, { exact: true }).selectOption(sitter);
  }
  await button(page, 'Begin').click();
  await seated(page);
}

export function linkFor(page: Page, name: string) {
  return page.getByRole('textbox', { name: `Link for ${name}`, exact: true });
}

/** The table that a page has made, as the server told it. */
export async function madeBy(page: Page, making: () => Promise<unknown>) {
  const [response] = await Promise.all([page.waitForResponse('**/api/tables'), making()]);
  return response.json();
}

/** Every control in reach is at least 44 px each way, and the page does not scroll sideways. */
export async function expectTouchable(page: Page, within = 'body') {
  const small = await page.locator(within).evaluate((root) =>
    [...root.querySelectorAll('a, button, select, summary, input')]
      .filter((control) => control.checkVisibility())
      .map((control) =>
        control.matches('[type=radio], [type=file]') ? (control.closest('label') ?? control) : control,
      )
      .filter(
        (control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 43.5,
      )
      .map((control) => control.outerHTML),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
