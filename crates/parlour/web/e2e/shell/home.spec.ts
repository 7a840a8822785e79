import { expect, expectAccessible, PHONE, seated, test, tokenOf } from '../support';
import { begin, button, expectSeat, expectTouchable, expectTurn, fromMenu, madeBy } from './steps';

test('two taps lead from the home page to a battle, which the home page then resumes', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('./');
  await page.getByRole('link', { name: 'Play The Nutcracker battle' }).tap();
  await button(page, 'Begin').tap();
  await expectSeat(page, 'Toys');
  await expectTurn(page);
  await seated(page);
  expect((await page.locator('main').boundingBox())?.height).toBe(640 - 44);

  await page.reload();
  await expectTurn(page);
  await page.getByRole('link', { name: 'Back to the parlour' }).tap();
  const resume = page.getByRole('link', { name: /Toys.*Your turn/ });
  await expect(resume).toBeVisible();
  await expectTouchable(page);
  await expectAccessible(page);
  await resume.tap();
  await seated(page);
});

test('a battle with no cannon has no settings for one', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('#/new/chapter-6');
  await page.getByText('Every setting').click();
  await expect(page.getByText('How the two leaders duel')).toBeVisible();
  await expect(page.getByText('Cheeses for the cannon')).toHaveCount(0);
});

test('presets, single settings and shared-out roles reach the table', async ({ newDevice, api }) => {
  const page = await newDevice(PHONE);
  const { about } = await api.call('scenarios/describe', undefined, { scenario: 'nutcracker' });
  const short = about.presets.find(({ title }) => title === 'A short game');
  await page.goto(`#/new/nutcracker?settings=${JSON.stringify(short.settings)}`);
  await expect(page.getByRole('radio', { name: 'A short game' })).toBeChecked();
  await page.getByRole('radio', { name: 'A party of five' }).check();
  await page.getByText('Every setting (2 changed)').click();
  const range = page.getByRole('spinbutton', { name: /cannon shoots/ });
  await range.fill('0');
  await button(page, 'Begin').click();
  await expect(page.getByRole('alert')).toContainText('“How many squares the cannon shoots” takes a whole number');
  await range.fill('5');

  await button(page, 'Share out: Toys').click();
  await page.getByLabel('Who plays the Prince').selectOption('link');
  await expect(page.getByLabel('Who plays the Soldiers').locator(':checked')).toHaveText('With the Prince');
  await page.getByLabel('Who plays the Soldiers').selectOption('computer:quick');
  await page.getByLabel('Time for each choice').selectOption('5 minutes');
  await expectTouchable(page);
  await expectAccessible(page);
  const made = await madeBy(page, () => button(page, 'Begin').click());

  const { table } = await api.page(made, 'Clara');
  expect(table).toMatchObject({ turn_seconds: 300, settings: { sequence: 'cards', cannon_range: 5, turn_limit: 22 } });
  expect(table.seats.map((seat) => [seat.roles, seat.computer])).toEqual([
    [['clara'], null],
    [['prince'], null],
    [['soldiers'], 'quick'],
    [['king', 'mice'], 'quick'],
  ]);
  await expectSeat(page, 'Clara');
});

test('a game can be forgotten by a guest, and deleted by its host', async ({ page, api, openSeat }) => {
  const made = await madeBy(page, () => begin(page, '#/new/nutcracker', { Mice: 'link' }));
  const guest = await openSeat(made, 'mice');
  await guest.goto('#/');
  await button(guest, /^Put away/).click();
  await expect(button(guest, 'Delete it for everyone')).toBeHidden();
  await button(guest, 'Forget it on this browser').click();
  await expect(guest.getByText('Your games')).toBeHidden();
  expect(await guest.evaluate(() => JSON.stringify(localStorage))).not.toContain(tokenOf(made, 'mice'));

  await guest.goto(api.link(made, 'mice'));
  await seated(guest);
  await page.goto('#/');
  await button(page, /^Put away/).click();
  await button(page, 'Delete it for everyone').click();
  await expect(guest.getByRole('heading', { name: 'This table has been cleared away' })).toBeVisible();
  await expect(guest.getByText('It has just been deleted')).toBeVisible();
  await guest.goto('#/');
  await expect(guest.getByRole('region', { name: 'Your games' })).toContainText('It has been cleared away.');
});

test('the rulebook opens at a rule, and the keyboard comes back to where it was', async ({ page }) => {
  await page.goto('#/new/nutcracker');
  await page.getByText('Every setting').press('Enter');
  await button(page, 'Read rule N28').first().press('Enter');
  const rule = page.getByRole('heading', { name: /^N28/ });
  await expect(rule).toBeInViewport();
  await expect(rule).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Read rule N28').first()).toBeFocused();

  await button(page, 'Begin').press('Enter');
  await fromMenu(page, 'Rulebook');
  await expect(rule).toBeAttached();
});

test('a bad address or file says what is wrong', async ({ page, api }) => {
  const made = await api.makeTable({ scenario: 'nutcracker' });
  for (const [address, words] of [
    ['#/nowhere', 'There is no such page'],
    ['#/constructor', 'There is no such page'],
    ['#/new/nutcraker', 'nutcracker'],
    ['#/new/nutcracker?settings=[', 'cannot be read'],
    [`#/table/${made.id}`, 'You have no seat at this table'],
    [`#/join/${made.id}/wrong`, 'This link no longer works'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText(words);
  }
  await page.getByRole('link', { name: 'Back to the parlour' }).click();
  const file = { name: 'list.json', mimeType: 'application/json', buffer: Buffer.from('milk, eggs') };
  await page.getByLabel('Open a game’s file').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText('list.json cannot be opened');
  await expect(page.getByText('Your games')).toBeHidden();
});

test('a browser that is too old is told which would do, and nothing else starts', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'findLast'));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('too old for Parlour, which needs Safari 15.4');
  await expect(page.getByRole('main')).toHaveCount(0);
});

test('a server with a key asks for it, and the lesson then begins', async ({ page, ownServer }) => {
  const server = await ownServer(['--key', 'mince-pies']);
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Teach me' }).first().click();
  await expect(page.getByRole('heading', { name: 'The lesson could not begin' })).toBeVisible();
  await page.getByLabel('The host’s key').fill('mince-pies');
  const made = await madeBy(page, () => button(page, 'Try again').click());
  expect(made.seats.map((seat) => seat.computer)).toEqual([null, 'gentle']);
  await expect(page.getByRole('region', { name: 'The clock strikes twelve' })).toBeVisible();
});
