/** Playing the battle through its page, as a person does. */
import type { Locator, Page } from '@playwright/test';
import { expect, type Api } from '../support';

/** With no presents in their way, figures can be sure to meet. */
export const BARE_SALON = `game = "nutcracker"
format = 1
title = "A duel"
presents = 0
board = """
. . . . D D
. . . . . .
. . . . . .
. . . . . .
. . . C P .
. . . . T B
"""`;

export function newBattle(api: Api, computer?: 'mice' | 'toys', settings = {}) {
  const seats = computer && ['toys', 'mice'].map((name) => ({ name, computer: name === computer ? 'quick' : null }));
  return api.makeTable({ scenario: 'nutcracker', settings, seats });
}

export const square = (page: Page, place: string) => page.locator(`[data-place="${place}"]`).first();
export const lit = (page: Page, light: string) => page.locator(`[data-light="${light}"]`);
export const button = (page: Page, name: string | RegExp) =>
  page.locator('.theatre').getByRole('button', { name, exact: true });
export const prompt = (page: Page) => page.getByTestId('prompt');
export const curtain = (page: Page) => page.getByRole('region', { name: /win!$|^A draw$/ });
export const finish = (page: Page) => button(page, /^(End turn|Done)$/);
export const confirmation = (page: Page) => page.locator('.tray .gold.wide');

/** Waits until this seat is asked, and is false if the curtain falls instead. */
export async function asked(page: Page) {
  await page.locator('.theatre[data-asked]').or(curtain(page)).waitFor();
  return !(await curtain(page).isVisible());
}

/** Does something that answers the present prompt, and waits for the page to have moved on. */
export async function answer(page: Page, deed: () => Promise<unknown>) {
  const before = await page.locator('.theatre').getAttribute('data-asked');
  await deed();
  await expect(page.locator(`.theatre[data-asked="${before}"], .theatre[aria-busy="true"]`)).toHaveCount(0);
}

/** Taps a destination, and says yes if the page shows the chances first. */
export function go(page: Page, tap: () => Promise<unknown>, yes = tap) {
  return answer(page, async () => {
    await tap();
    await expect(page.locator('.theatre[aria-busy="true"]')).toHaveCount(0);
    if (await confirmation(page).isVisible()) await yes();
  });
}

export async function followHint(page: Page) {
  await button(page, 'Hint').click();
  await answer(page, () => button(page, 'Do that').click());
}

/** The first button of a duel, a bout or a rescue, if one is on the stage. */
export async function sceneButton(page: Page): Promise<Locator | undefined> {
  const first = page.locator('.tableau [data-focus]').first();
  return (await first.isVisible()) ? first : undefined;
}
