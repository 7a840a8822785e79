import { expect, PHONE, seated, test } from '../support';
import { BATTLE } from './steps';

test.use(PHONE);

test('a record whose dice do not check opens with a warning, and a true one without', async ({ page, api }) => {
  const made = await api.makeTable({ ...BATTLE, settings: { turn_limit: 4 } });
  await api.followHints(made);
  const record = await api.call(`tables/${made.id}/record`, made.host);
  async function open() {
    await page.goto('./');
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
    await page.getByLabel('Open a game’s file').setInputFiles(file);
    await seated(page);
  }

  await open();
  await expect(page.getByRole('note')).toBeHidden();
  record.setup.seed = '0'.repeat(64);
  await open();
  await expect(page.getByRole('note')).toContainText('This record cannot be believed');
  await page.reload();
  await expect(page.getByRole('note')).toContainText('This record cannot be believed');
});
