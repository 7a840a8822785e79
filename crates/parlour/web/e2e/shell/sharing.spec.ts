import type { Page } from '@playwright/test';
import { doubleTap, expect, expectAccessible, PHONE, seated, test } from '../support';
import { begin, button, expectSeat, expectTouchable, fromMenu, madeBy } from './steps';

/** The cover is all there is: no game, no dialog, and no words but its own. */
async function expectCover(page: Page, title: string, ...seats: string[]) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  const words = await page.evaluate(() => document.body.textContent?.replace(/\s+/g, ''));
  const tooOld = (await page.locator('#too-old').textContent())?.replace(/\s+/g, '');
  const own = ['Parlour needs JavaScript to show its games.', tooOld, title, 'Everyone else, look away.'];
  expect(words).toBe(
    [...own, ...seats.map((seat) => `Show ${seat}`), 'Back to the parlour'].join('').replace(/ /g, ''),
  );
  await expect(page.locator('svg')).toHaveCount(1);
}

test('a battle on one device changes seat by itself, and is covered between secret signs', async ({
  newDevice,
  api,
}) => {
  const page = await newDevice({ hasTouch: true });
  const address = '#/new/nutcracker?settings={"combat":"cut-parry-thrust"}';
  const made = await madeBy(page, () => begin(page, address, { Mice: 'here' }));
  await expectSeat(page, 'Mice');
  // The second tap would end the other player's whole go.
  await doubleTap(button(page, 'End turn'), 400, () => page.getByText('Your turn, Toys!').waitFor());
  expect((await api.page(made, 'watch')).view.turn).toBe(1);
  await expectSeat(page, 'Toys');

  await page.goto('#/');
  await api.followHints(made, ({ view }) => view.duel || view.bouts.length);
  await page.goBack();
  await expectSeat(page, 'Toys');
  await api.act(made, 'toys', await api.hint(made, 'toys'));
  await expectCover(page, 'Pass the device to Mice', 'Mice', 'Toys');
  await button(page, 'Show Mice').click();
  await expectSeat(page, 'Mice');
});

test('the cover leaves nothing of a player’s secret in the page, even after a reload', async ({ newDevice, api }) => {
  const page = await newDevice(PHONE);
  await page.goto('#/new/dresden');
  const fewer = button(page, 'One player fewer');
  await expect(fewer).toBeVisible();
  while (await fewer.isEnabled()) await fewer.click();
  await expect(page.getByLabel(/^Name of player/)).toHaveCount(2);
  for (const [n, name] of ['Ann', '<b>Ben'].entries()) {
    await page.getByLabel(`Name of player ${n + 1}`).fill(name);
    await page.getByLabel(`Who plays Player ${n + 1}`).selectOption('here');
  }
  await page.getByLabel('Who plays Referee').selectOption('link');
  await expectTouchable(page);
  const made = await madeBy(page, () => button(page, 'Begin').click());
  await button(page, 'Show Ann').click();
  await expect(page.getByRole('dialog', { name: 'Seats and invitations' })).toBeVisible();
  await button(page, 'Close').click();

  const SECRET = 'a key under the third flowerpot';
  await api.followHints(
    made,
    async ({ prompt }, seat) => seat === 'Ann' && prompt && (await api.hint(made, seat)).type === 'argue',
  );
  await api.act(made, 'Ann', { type: 'argue', text: SECRET, secret: true });
  await expect.poll(() => page.content()).toContain(SECRET);

  await fromMenu(page, 'Pass the device');
  await expect(button(page, 'Show <b>Ben')).toBeVisible();
  await expectCover(page, 'Who has the device?', 'Ann', '<b>Ben');
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Show <b>Ben').click();
  await seated(page);
  await expectSeat(page, '<b>Ben');
  expect(await page.content()).not.toContain(SECRET);
});
