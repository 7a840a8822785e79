import { ANIMATED, DESKTOP, expect, expectAccessible, PHONE, test } from '../support';
import { answer, asked, BARE_SALON, button, finish, go, lit, newBattle, prompt, square } from './battle';

test('three taps send all 25 Mice forward in column, and one undo puts them back @quick', async ({ api, openSeat }) => {
  const table = await newBattle(api);
  const page = await openSeat(table, 'mice', PHONE);
  const mice = async () => (await api.page(table, 'mice')).view.figures.filter(({ part }) => part === 'mice');
  const before = await mice();
  const advance = async () => {
    await button(page, 'Orders').tap();
    await button(page, 'At Clara!').tap();
    await expect(page.locator('.theatre g.move')).toHaveCount(2);
    expect(await mice()).toEqual(before);
    await answer(page, () => button(page, 'Yes, go!').tap());
  };

  await advance();
  await expect(square(page, 'e6')).toHaveAccessibleName('e6: door, 4 Mice');
  await expect(square(page, 'f6')).toHaveAccessibleName('f6: door, 4 Mice');
  expect((await mice()).filter(({ order }) => order === 'at-clara')).toHaveLength(25);
  await expect(page.getByRole('log', { name: 'What happens' }).getByText(/\b8 Mice/)).toHaveCount(1);

  await answer(page, () => button(page, 'Undo').tap());
  await expect(square(page, 'kitchen')).toHaveAccessibleName(/25 Mice \(can move\)/);
  expect(await mice()).toEqual(before);

  await advance();
  for (let turn = 0; turn < 3; turn++) {
    await asked(page);
    await answer(page, () => finish(page).tap());
    await api.act(table, 'toys', { type: 'end' });
  }
  expect((await mice()).filter(({ at }) => at !== 'kitchen').length).toBeGreaterThanOrEqual(24);
});

test('part of a stack can be moved, and any unlit tap says why not', async ({ api, openSeat }) => {
  const page = await openSeat(await newBattle(api), 'mice', DESKTOP);
  await square(page, 'e1').click();
  await expect(prompt(page)).toContainText('tree');
  await square(page, 'kitchen').click();
  await square(page, 'a6').click();
  await prompt(page).getByRole('button', { name: /N13/ }).click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: /N13/ })).toBeInViewport();
  await page.keyboard.press('Escape');

  await button(page, '25 Mice').click();
  await expect(lit(page, 'go')).toHaveCount(2);
  await go(page, () => square(page, 'e6').click());
  await expect(prompt(page)).toContainText('21 Mice');
  for (let left = 21; left > 2; left--) await page.keyboard.press('-');
  await go(page, () => square(page, 'f6').click());
  await expect(square(page, 'f6')).toHaveAccessibleName('f6: door, 2 Mice');
});

test('a shot shows its chances, flies and booms, can be watched again, and cannot be undone', async ({
  api,
  openSeat,
}) => {
  const table = await newBattle(api, undefined, { cannon_range: 4 });
  await api.act(table, 'mice', { type: 'move', figures: [23, 24, 25], to: 'f6' });
  await api.act(table, 'mice', { type: 'end' });
  await api.act(table, 'toys', { type: 'open-box' });
  await api.act(table, 'toys', { type: 'haul', to: 'f2' });
  for (const seat of ['toys', 'mice']) await api.act(table, seat, { type: 'end' });

  const page = await openSeat(table, 'toys', { ...DESKTOP, ...ANIMATED });
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounded = 'yes';
      start.call(this, when);
    };
  });
  const sounded = () => page.evaluate(() => 'sounded' in document.body.dataset && delete document.body.dataset.sounded);
  /** The flight is brief, so the page itself watches for it. */
  const flies = (name: string) =>
    Promise.all([page.waitForFunction(() => !!document.querySelector('.flight')), button(page, name).click()]);
  await button(page, 'Aim').click();
  await expect(lit(page, 'quarry')).toHaveAccessibleName(/^f6: door, 3 Mice/);
  await square(page, 'f6').click();
  await expect(page.locator('.theatre .tag').first()).toHaveText('33%');
  await expect(page.getByRole('region', { name: 'Chances' })).toContainText('Stunned');
  await expectAccessible(page);
  await sounded();
  await flies('Fire!');
  expect(await sounded()).toBe(true);
  await button(page, 'Watch again').waitFor();
  for (const name of ['Effects', 'Music']) await page.getByRole('switch', { name }).click();
  await sounded();
  await flies('Watch again');
  expect(await sounded()).toBe(false);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: 'Story' })).toContainText(/on target|strays to|off the board/);
  await button(page, 'Undo').click();
  await expect(prompt(page)).toContainText(/die|dice/);
});

test('a tap on a crowded square shows everyone in it, with their chances in the fight', async ({ api, openSeat }) => {
  const table = await api.makeTable({ text: BARE_SALON });
  await api.act(table, 'mice', { type: 'move', figures: [23, 24], to: 'e6' });
  await api.act(table, 'mice', { type: 'end' });
  await api.act(table, 'toys', { type: 'move', figures: [1], to: 'e4' });
  await api.act(table, 'toys', { type: 'end' });
  await api.act(table, 'mice', { type: 'end' });
  await api.act(table, 'toys', { type: 'move', figures: [1], to: 'e6' });

  const page = await openSeat(table, 'toys', PHONE);
  await expect(page.locator('.theatre .clash')).toHaveCount(1);
  await square(page, 'e6').tap();
  // He is beaten if the worse of two dice, less 1, is under 3; the Mouse that he attacks, if its die less 1 is under 5.
  await expect(page.getByRole('list', { name: 'Close-up of e6' }).getByRole('listitem')).toHaveText([
    /The Prince\s+75% beaten/,
    /2 Mice\s+83% beaten/,
  ]);
});

test('a board of 40 by 40 pans by buttons on a phone, and follows the keyboard', async ({ api, openSeat }) => {
  const rows = Array.from({ length: 40 }, () => Array(40).fill('.'));
  rows[0].splice(19, 2, 'D', 'D');
  rows[38].splice(30, 2, 'C', 'P');
  rows[39].splice(31, 2, 'T', 'B');
  const board = rows.map((row) => row.join(' ')).join('\n');
  const text = `game = "nutcracker"\nformat = 1\ntitle = "The ballroom"\nboard = """\n${board}\n"""\n[forces]\nsoldiers = 200\nmice = 290`;
  const page = await openSeat(await api.makeTable({ text }), 'mice', PHONE);

  await square(page, 'kitchen').tap();
  await go(page, () => square(page, 't39').tap());
  await expect(square(page, 't39')).toHaveAccessibleName('t39: the King');
  await expect(square(page, 'ae2')).toHaveCount(0);
  for (let taps = 0; taps < 8; taps++) await button(page, 'Look down').tap();
  for (let taps = 0; taps < 3; taps++) await button(page, 'Look right').tap();
  await expect(square(page, 'ae2')).toHaveAccessibleName('ae2: Clara');
  expect((await square(page, 'ae2').boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await page.keyboard.press('n');
  await expect(page.locator(':focus')).toHaveAccessibleName(/290 Mice/);
});
