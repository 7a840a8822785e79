import { expect, PHONE, seated, test } from '../support';
import { button } from './steps';

const RULE = 'This server deletes a game that nobody has opened for 30 days.';

test('players are told when their server deletes abandoned games, and need dismiss that only once', async ({
  newDevice,
  ownServer,
}) => {
  const server = await ownServer(['--expire-after', '30']);
  const page = await newDevice(PHONE);
  await page.goto(`${server.url}#/new/nutcracker`);
  await expect(page.getByText(RULE)).toBeVisible();
  await button(page, 'Begin').click();
  await expect(page.getByRole('note')).toHaveText(RULE);
  await button(page, 'Dismiss this note').click();

  await page.reload();
  await seated(page);
  await button(page, 'Table menu').click();
  await expect(page.getByRole('dialog')).toContainText(RULE);
  await expect(page.getByText(RULE)).toHaveCount(1);

  await page.goto(`${server.url}#/`);
  await expect(page.getByRole('region', { name: 'Your games' })).toContainText(RULE);
  await page.close();
});
