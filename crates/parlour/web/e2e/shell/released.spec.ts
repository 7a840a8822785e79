/** Bookmarks, invitations and a browser's memory outlive a release. These are written as the first release wrote them. */
import { expect, seated, test, tokenOf } from '../support';
import { BATTLE } from './steps';

test('every link that the first release gave out opens what it did', async ({ page, api }) => {
  const [kept, invited, hosted] = await Promise.all([1, 2, 3].map(() => api.makeTable(BATTLE)));
  const memory = {
    tables: [{ id: kept.id, title: '', game: '', openedAt: 1, tokens: [tokenOf(kept, 'mice')], invitations: {} }],
    drafts: [{ id: 'd1', title: 'Ligny', game: 'matrix', changed: 1 }],
    'draft:d1': { game: 'matrix', format: 1, title: 'Ligny' },
  };
  await page.goto('./');
  await page.evaluate((memory) => {
    for (const [key, value] of Object.entries(memory)) localStorage[`parlour:/:${key}`] = JSON.stringify(value);
  }, memory);

  const pages = [
    ['#/new/dresden?settings={"turns":2}&level=quick', 'Spies in Dresden'],
    ['#/editor', 'Write a scenario'],
    ['#/editor/d1', 'Ligny'],
    ['#/print', 'Print and play'],
    ['#/print?draft=d1', 'Ligny'],
    ['#/print/attic', /attic/i],
    ['#/lab/nutcracker?settings={"turn_limit":2}', 'The Lab'],
  ] as const;
  for (const [link, title] of pages) {
    await page.goto(link);
    await expect(page.getByRole('heading', { level: 1 }).first(), link).toContainText(title);
  }

  const tables = [
    [`#/table/${kept.id}`, kept.id],
    [`#/join/${invited.id}/${tokenOf(invited, 'toys')}`, invited.id],
    [`#/host/${hosted.id}/${hosted.host}`, hosted.id],
    ['#/learn', ''],
  ];
  for (const [link, id] of tables) {
    await page.goto('#/');
    await page.goto(link);
    await expect(page).toHaveURL(new RegExp(`#/table/${id}`));
    await seated(page);
  }
});
