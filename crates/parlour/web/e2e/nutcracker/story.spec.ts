import { gzipSync } from 'node:zlib';
import { downloaded } from '../authoring/writer';
import { button as named } from '../shell/steps';
import { expect, expectAccessible, PHONE, seated, test } from '../support';
import { answer, button, newBattle, prompt, square } from './battle';
import { closing, fingertip, followHand, hideAllText, listen, spoken } from './child';

test('with all text hidden, a child follows the hand from the map through a chapter, and has a toy for it', async ({
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  await page.addInitScript(hideAllText);
  await page.addInitScript(listen, false);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Play The clock strikes twelve' })).toHaveCount(0);
  await page.getByRole('link', { name: /^Clara’s story/ }).tap();
  // After a rare loss the hand points at Play again, and after a win at the map.
  const toy = page.getByRole('list', { name: 'Toy shelf' }).getByRole('button', { name: 'A doll' });
  while (!(await toy.isVisible())) {
    await followHand(page);
    // Until the hand is out again, the map may yet be on its way.
    await fingertip(page).waitFor({ state: 'attached' });
  }

  await expect(named(page, /^Chapter 1: .*[1-3] of 3 stars/)).toBeVisible();
  await expect(named(page, /^Chapter 2: /)).toHaveAttribute('data-point');
  const said = await spoken(page);
  expect(said).toEqual(
    expect.arrayContaining([
      'Tap Clara.',
      'Ring the bell.',
      expect.stringMatching(/^Bong!/),
      expect.stringMatching(/^You did it!/),
    ]),
  );
  expect(said.filter((words) => /\d|%|[{}]/.test(words))).toEqual([]);

  await test.step('each child has her own stars, and a file carries them to another device', async () => {
    await named(page, /^Who is playing/).tap();
    await named(page, 'The Hussar').tap();
    await expect(toy).toHaveCount(0);
    await named(page, 'For grown-ups').tap();
    const buffer = Buffer.from((await downloaded(page, 'Save the stars to a file')).text);

    const other = await newDevice(PHONE);
    await other.goto('#/story');
    await expectAccessible(other);
    await named(other, 'For grown-ups').tap();
    const open = (buffer: Buffer) =>
      other
        .getByLabel('Open a file of stars')
        .setInputFiles({ name: 'stars.json', mimeType: 'application/json', buffer });
    await open(buffer.subarray(0, 30));
    await expect(other.getByRole('dialog')).toContainText('part of it is missing');
    await open(buffer);
    await expect(other.getByRole('dialog')).toContainText(/[1-3] new stars? came from stars.json/);
    await other.reload();
    await expect(named(other, 'A doll')).toBeVisible();

    // Taps alone cannot lose them.
    for (const name of ['For grown-ups', 'Start again: Clara', 'Start again']) await named(other, name).tap();
    await expect(other.getByRole('dialog')).toContainText('Type “again” first.');
    await expect(other.getByLabel('Stars', { exact: true })).not.toHaveText('0');
    await other.getByRole('textbox').fill('Again ');
    await named(other, 'Start again').tap();
    await expect(other.getByLabel('Stars', { exact: true })).toHaveText('0');
  });
});

test('the guided first chapter is a page of at most 200 kB gzipped', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.ok()) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto('#/learn');
  await seated(page);
  await button(page, 'Raise the curtain').tap();
  await expect(prompt(page)).toContainText('Tap Clara');
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: 'gzipped bytes', description: String(total) });
  expect(total).toBeGreaterThan(20_000);
  expect(total).toBeLessThanOrEqual(200_000);
  await expectAccessible(page);
});

test('after Undo the hand points at the box again, and a chapter that is left goes on where it stopped', async ({
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  await page.goto('#/story');
  await named(page, /^Chapter 2: /).tap();
  await button(page, 'Raise the curtain').tap();
  await answer(page, () => square(page, 'box').tap());
  await expect(prompt(page)).not.toContainText('Open the box');
  await answer(page, () => button(page, 'Undo').tap());
  await fingertip(page).waitFor({ state: 'attached' });
  while (!(await prompt(page).textContent())?.includes('Open the box')) {
    await followHand(page);
    await fingertip(page).waitFor({ state: 'attached' });
  }

  const table = page.url();
  await expect(page.getByRole('link', { name: 'Back to the parlour' })).toBeHidden();
  for (const name of ['Leave', /^Stop for now/]) await named(page, name).tap();
  await named(page, /^Chapter 2: /).tap();
  await expect(page).toHaveURL(table);
  for (const name of ['Leave', 'Give up', 'Yes, give up']) await named(page, name).tap();
  await expect(closing(page)).toContainText('Good try!');
});

test('any seat can change to the child’s view, which has no rule numbers, squares or percentages', async ({
  api,
  openSeat,
}) => {
  const page = await openSeat(await newBattle(api, 'toys'), 'mice', PHONE);
  for (const name of ['Story', 'Child’s view']) await button(page, name).tap();
  for (let taps = 0; taps < 12; taps++) {
    await followHand(page);
    expect(await page.locator('.house').innerText()).not.toMatch(/\bN\d|%|\b[a-j][1-6]\b/);
  }
  await page.reload();
  await named(page, 'Grown-up’s view').first().tap();
  await expect(page.getByRole('link', { name: 'Back to the parlour' })).toBeVisible();
});

test('a side and an opponent are chosen by picture, and the Prince can only be broken', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('#/story');
  for (const name of ['A battle of your own', 'Be the Mice', 'Against a quick one']) await named(page, name).tap();
  const asking = page.waitForRequest((request) => request.url().endsWith('api/tables'));
  await named(page, 'Begin').tap();
  expect((await asking).postDataJSON()).toMatchObject({
    settings: { unsaved_prince: 'breaks' },
    seats: [
      { name: 'toys', computer: 'quick' },
      { name: 'mice', computer: null },
    ],
  });
  await button(page, 'Raise the curtain').tap();
  const first = page.url();
  for (const name of ['Leave', 'Give up', 'Yes, give up', 'Play again']) await named(page, name).tap();
  await expect(page).not.toHaveURL(first);
  await expect(named(page, 'Read it again')).toBeVisible();
});
