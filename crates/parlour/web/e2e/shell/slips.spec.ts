/** Second taps, second tabs and half-typed values lose nothing. */
import { readFile } from 'node:fs/promises';
import { expectStatus, downloaded, field, start, turnTo, upload, add } from '../authoring/writer';
import { DESKTOP, doubleTap, expect, seated, TABLET, test } from '../support';
import { button } from './steps';

test('a draft in two tabs keeps the work of both, and what is typed is what is kept', async ({ newDevice }) => {
  const older = await newDevice(DESKTOP);
  await start(older, 'Spies in Dresden');
  const page = await older.context().newPage();
  await page.goto(older.url());

  await turnTo(page, 'Tracks');
  await add(page, 'track', 'Mood');
  await field(page, 'Lowest').pressSequentially('\u22122');
  await expect(field(page, 'Lowest')).toHaveValue('-2');
  await field(page, 'Lowest').clear();
  await field(page, 'Lowest').pressSequentially('-3');
  await turnTo(page, 'Rules');
  const turns = page.getByRole('spinbutton', { name: 'Number of turns' });
  await turns.clear();
  await expect(turns).toHaveAccessibleDescription(/^“Number of turns” takes a whole number/);
  await turns.pressSequentially('17');

  await button(page, /^Saxony, \d+ cards?$/).click();
  await field(page, 'Name').press('End');
  for (let left = 'Saxony'.length; left > 0; left--) await page.keyboard.press('Backspace');
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/still called “Saxony”/);
  await turnTo(page, 'Story');
  await turnTo(page, 'Places');
  await field(page, 'Name').fill('Sachsen');

  await expect(button(older, /^Sachsen, \d+ cards?$/)).toBeVisible();
  await field(older, 'Title').press('End');
  await older.keyboard.type('!');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/!$/);
  await page.reload();
  await expectStatus(page, 'Ready to play');
  const { text } = await downloaded(page);
  for (const line of ['min = -3', 'turns = 17', 'inside = "Sachsen"', '1755!"']) expect(text).toContain(line);
});

test('a quick stroke misses no square, and no name or figure of a battle is lost unasked', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await start(page, 'A new battle');
  await turnTo(page, 'Troops');
  await add(page, 'kind', 'Guard');
  const box = (await page.getByRole('application').boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await page.mouse.move(box.x + box.width - 5, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 5, box.y + box.height - 5, { steps: 1 });
  await page.mouse.up();

  // On the way, the name is empty and then the King’s.
  await field(page, 'Name').clear();
  await field(page, 'Name').pressSequentially('Kingsman');
  await button(page, 'Fewer rows').click();
  await expect(page.getByRole('dialog')).toContainText(/and with it: .*Kingsman \(h\d\)/);
  await page.keyboard.press('Escape');
  expect((await downloaded(page)).text).toMatch(/at = "h1-h6"\n[^[]*who = "Kingsman"/);
});

test('a cast is shown before it is added, in the encoding that its writer chooses', async ({ newDevice }) => {
  const page = await newDevice(TABLET);
  await start(page, 'A new Matrix Game');
  await button(page, /^Bring in a cast/).click();
  await upload(page, Buffer.from('name,side\r\n\xa3ukasz,Poles\r\nOtto,Saxons', 'latin1'), 'cast.csv');
  await expect(page.getByRole('alert')).toContainText('one name reads "£ukasz"');
  await page.getByLabel('Encoding').selectOption('Central European');
  await expect(page.getByRole('list', { name: 'The cast' }).locator('b')).toHaveText(['Łukasz', 'Otto']);
  const question = page.getByText('How are Poles and Saxons played?');
  await doubleTap(button(page, 'Add these'), 300, () => question.waitFor());
  await expect(question).toBeVisible();
});

test('a game’s file that was cut short or changed is refused in plain words', async ({ page }) => {
  const record = await readFile(new URL('../../../tests/frozen/1/battle.record.json', import.meta.url), 'utf8');
  await page.goto('./');
  await upload(page, record.slice(0, 100), 'cut.json');
  await expect(page.getByRole('alert')).toHaveText(/^cut.json cannot be opened. This file stops part-way/);
  await upload(page, record.replace('"all"', '"ALL"'), 'odd.json');
  await expect(page.getByRole('alert')).toHaveText(/^odd.json cannot be opened. It has been damaged or changed/);
});

test('the new-game form says what is wrong beside its field, and lasts through a reload', async ({ page }) => {
  await page.goto('./#/new/dresden');
  const [first, second] = [1, 2].map((n) => page.getByLabel(`Name of player ${n}`));
  await first.fill('Zo\u00e9');
  await second.fill('Zoe\u0301');
  const sitter = page.getByRole('combobox', { name: /^Who plays/ }).last();
  await sitter.selectOption('here');
  await page.reload();
  await expect(sitter).toHaveValue('here');
  await button(page, 'Begin').click();
  await expect(page.getByRole('alert')).toHaveText('There is already a seat called "Zoé".');
  await expect(second).toBeFocused();
  await expect(second).toHaveAccessibleDescription('There is already a seat called "Zoé".');
});

test('a second tap on a throw does not rate the next argument', async ({ api, openSeat }) => {
  const table = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Bo'], settings: { order: 'together' } });
  await api.act(table, 'Ann', { type: 'pick', character: 'balbi', side: 'prussia' });
  await api.act(table, 'Bo', { type: 'pick', character: 'hesselbach', side: 'saxony' });
  await api.act(table, 'referee', { type: 'begin' });
  for (const seat of ['Ann', 'Bo']) await api.act(table, seat, { type: 'ready' });
  for (const seat of ['Ann', 'Bo']) await api.act(table, seat, { type: 'argue', text: 'Snow falls.' });
  const desk = await openSeat(table, 'referee', TABLET);
  const ratings = desk.getByRole('group', { name: 'Rate it' });
  await ratings.waitFor();
  await desk.keyboard.press('3');
  await doubleTap(button(desk, 'Throw for Ann'), 300, () => ratings.waitFor());
  // Keys are never held back.
  await desk.keyboard.press('2');
  await expect(button(desk, 'Throw for Bo')).toBeVisible();
  await expect(desk.getByText(/stupid/i).filter({ visible: true })).toHaveCount(0);
});

test('a second tap skips and moves nobody else', async ({ api, openSeat, newDevice }) => {
  const table = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Bo', 'Cy'] });
  const cast = { Ann: 'balbi', Bo: 'hesselbach', Cy: 'lady-maxen' };
  for (const [seat, character] of Object.entries(cast)) {
    await api.act(table, seat, { type: 'pick', character, side: seat === 'Bo' ? 'saxony' : 'prussia' });
  }
  await api.act(table, 'referee', { type: 'begin' });
  const desk = await openSeat(table, 'referee', TABLET);
  await doubleTap(button(desk, 'Skip Ann'), 600, () => button(desk, 'Skip Ann').waitFor({ state: 'detached' }));
  await button(desk, /Take back the skipping of Ann$/).click();
  await expect(button(desk, /^Skip /)).toHaveCount(3);

  // As a chat program might pass it on.
  const ann = await newDevice(TABLET);
  await ann.goto(`${api.link(table, 'Ann').replace('#', '%23')}).`);
  await seated(ann);
  const takeBack = button(ann, /Take back the move of/);
  await doubleTap(button(ann, /^To /).first(), 300, () => takeBack.waitFor());
  await takeBack.click();
  await expect(takeBack, 'there was only one move').toBeHidden();
  await expect(button(ann, /^To /).first()).toBeVisible();

  for (const seat of Object.keys(cast)) await api.act(table, seat, { type: 'ready' });
  await doubleTap(button(desk, 'Skip Ann'), 150, () => button(desk, 'Skip Bo').waitFor());
  await expect(button(desk, /Take back the skipping of Ann$/)).toBeVisible();
  await expect(button(desk, 'Skip Bo')).toBeVisible();

  await ann.getByRole('navigation', { name: 'Parts of the table' }).getByRole('button', { name: /^Talk/ }).click();
  const box = ann.getByRole('textbox').last();
  await box.fill('こんにちは');
  const enter = (keyCode: number) =>
    box.evaluate(
      (it, keyCode) =>
        it.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode, bubbles: true, cancelable: true })),
      keyCode,
    );
  expect(await enter(229), 'left to the input method').toBe(true);
  expect(await enter(13), 'taken to send').toBe(false);
});
