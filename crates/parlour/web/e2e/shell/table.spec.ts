import { downloaded } from '../authoring/writer';
import { expect, expectAccessible, PHONE, seated, test } from '../support';
import { BATTLE, begin, button, expectSeat, expectTouchable, expectTurn, fromMenu, madeBy } from './steps';

test('real dice are asked for, and the faces that were tapped go in the record', async ({ api, openSeat }) => {
  const made = await api.makeTable({ ...BATTLE, real_dice: true, settings: { turn_limit: 5, duel: 'dice' } });
  const { prompt, table } = await api.followHints(made, (page) => page.prompt?.throw);
  const page = await openSeat(made, table.seats[table.you].name, PHONE);
  const entry = page.getByRole('form', { name: /^Throw/ });
  await entry.getByRole('button', { name: 'Enter' }).tap({ force: true });
  await expect(entry.getByRole('alert')).toContainText('Give the face');
  await expectTouchable(page, 'main > form');
  await expectAccessible(page);

  const faces = Array.from({ length: prompt.throw.count }, (_, n) => 6 - (n % 6));
  for (const face of [1, ...faces]) await entry.getByRole('button', { name: String(face) }).tap();
  await entry.getByRole('button', { name: 'Enter' }).tap();
  await expect.poll(async () => (await api.page(made, table.seats[table.you].name)).prompt?.id).not.toBe(prompt.id);

  await api.followHints(made);
  const { steps } = await api.call(`tables/${made.id}/record`, made.host);
  const entered = steps.flatMap((step) => step.draws ?? []).filter((draw) => draw.entered);
  expect(entered.map((draw) => draw.dice)).toEqual([faces]);
});

test('the face of a hundred-sided die is typed, and must be one that it has', async ({ api, openSeat }) => {
  const settings = { adjudication: 'poll' };
  const made = await api.makeTable({ scenario: 'dresden', players: 2, real_dice: true, settings });
  const { prompt, table } = await api.followHints(made, (page) => page.prompt?.throw?.sides === 100);
  const seat = table.seats[table.you].name;
  const page = await openSeat(made, seat, PHONE);
  const face = page.getByRole('form', { name: 'Throw one 100-sided die' }).getByLabel('Die 1');
  await face.fill('101');
  await face.press('Enter');
  await expect(page.getByRole('alert')).toContainText('100');
  await face.fill('73');
  await face.press('Enter');
  await expect(face).toBeHidden();
  const after = await api.page(made, seat);
  expect(after.prompt?.id).not.toBe(prompt.id);
  expect(after.log.flatMap(({ detail }) => (detail?.sides === 100 ? detail.faces : []))).toEqual([73]);
});

test('a running game is replayed from its start, through its own eyes only', async ({ api, openSeat }) => {
  const made = await api.makeTable(BATTLE);
  const now = await api.followHints(made, (page, seat) => seat === 'toys' && page.prompt && page.version > 8);
  const page = await openSeat(made, 'toys');
  await expect(page.getByRole('main')).toContainText(now.prompt.text);
  await fromMenu(page, 'Replay');
  const place = page.getByTestId('replay-place');
  await expect(place).toHaveText(/^1\/\d+$/);
  await expect(page.getByRole('main')).toContainText('Waiting for');
  await expect(page.getByLabel('Seen as')).toBeHidden();
  await button(page, 'Step forward').click();
  await expect(place).toHaveText(/^2\//);
  await page.clock.install();
  await button(page, 'Play').click();
  await page.clock.runFor(2000);
  await expect(place).not.toHaveText(/^[123]\//);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(place).toHaveText(/^(\d+)\/\1$/);
  await expect(page.getByRole('main')).toContainText(now.prompt.text);
  await button(page, 'Back to the game').click();
  await expectSeat(page, 'Toys');
  expect((await api.page(made, 'toys')).prompt).toEqual(now.prompt);
});

test('a finished game shows its luck, saves a record to watch elsewhere, and swaps sides', async ({
  page,
  api,
  newDevice,
}) => {
  const made = await madeBy(page, () => begin(page, '#/new/nutcracker?settings={"turn_limit":4}'));
  const { table, result } = await api.followHints(made);
  await button(page, 'Afterwards').first().click();
  const dialog = page.getByRole('dialog', { name: 'Afterwards' });
  const { verified } = await api.call(`tables/${made.id}/luck`, made.host);
  await expect(dialog).toContainText(result.text);
  await expect(dialog).toContainText(table.commitment);
  await expect(dialog).toContainText(`came to ${verified.luck[0].total}; the average is ${verified.luck[0].expected}`);
  await expectAccessible(page);
  const saved = await downloaded(page, 'Save record');
  expect(JSON.parse(saved.text).result).toEqual(result);

  const elsewhere = await newDevice(PHONE);
  await elsewhere.goto('./');
  await elsewhere.getByLabel('Open a game’s file').setInputFiles(saved.path);
  await expectSeat(elsewhere, 'Replay, seen as a spectator');
  await elsewhere.getByLabel('Seen as').selectOption('Mice');
  await expectSeat(elsewhere, 'Replay, seen as Mice');
  await seated(elsewhere);
  await expectTouchable(elsewhere, '[aria-label=Replay]');

  await dialog.getByRole('button', { name: 'Swap sides' }).click();
  await expectSeat(page, 'Mice');
  await expectTurn(page);
  const rematch = (await api.page({ ...made, id: page.url().split('/').at(-1) ?? '' }, 'watch')).table;
  expect(rematch.settings).toEqual(table.settings);
  expect(rematch.seats.map((seat) => seat.computer)).toEqual(['quick', null]);
});
