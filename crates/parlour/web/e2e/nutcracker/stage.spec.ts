import type { Page } from '@playwright/test';
import { ANIMATED, expect, expectAccessible, PHONE, test } from '../support';
import { answer, asked, button, confirmation, finish, lit, newBattle, prompt, square } from './battle';

const skirmish = (board: string, more = '') => `game = "nutcracker"
format = 1
title = "A skirmish"
presents = 0
board = """
${board}
"""
${more}`;

/** Four Mice stand round Clara, who is two steps from the door. */
const AMBUSH = skirmish(
  `. . . D D .
. M M M . .
. M C . . .
. . . . . .
. . . . . .
P . . . T B`,
  '[forces]\nsoldiers = 4\nmice = 4\n[settings]\nturn_limit = 1',
);
const SEIZE = { type: 'plan', actions: [7, 8, 9, 10].map((id) => ({ type: 'move', figures: [id], to: 'c4' })) };
const BRAWL = skirmish('. . D . .\n. M S M .\nC P . . T', '[forces]\nsoldiers = 1\nmice = 2\ncannon = false');

async function choosePace(page: Page, pace: string) {
  await button(page, 'Story').tap();
  while (!(await button(page, `Pace: ${pace}`).isVisible())) await button(page, /^Pace: /).tap();
  await button(page, 'Story').tap();
}

test('Clara’s capture waits for a tap, and her plea and route then stay, past dawn', async ({ api, openSeat }) => {
  const table = await api.makeTable({ text: AMBUSH });
  const page = await openSeat(table, 'toys', PHONE);
  await choosePace(page, 'Steady');
  await api.act(table, 'mice', SEIZE);
  await api.act(table, 'mice', { type: 'end' });
  await expect(page.getByRole('region', { name: 'Clara is caught!' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Go on').tap();
  await answer(page, () => finish(page).tap());
  await expect(page.getByText('Save Clara!')).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('route').locator('> g')).toHaveCount(3);
  await button(page, 'Story').tap();
  await expect(page.locator('.running b')).toHaveText('Turn 2, past dawn');

  await test.step('the Mice are not warned against dragging her to the door', async () => {
    await api.act(table, 'mice', { type: 'drag', to: 'c5' });
    for (const seat of ['mice', 'toys']) await api.act(table, seat, { type: 'end' });
    const mice = await openSeat(table, 'mice', PHONE);
    await square(mice, 'c5').tap();
    await expect(lit(mice, 'go').first()).toBeVisible();
    await expect(mice.getByRole('list', { name: /^Close-up/ })).toHaveCount(0);
    await answer(mice, () => square(mice, 'd6').tap());
    await expect(confirmation(mice)).toHaveCount(0);
    await expect(square(mice, 'd6')).toHaveAccessibleName(/Clara captive/);
    await expect(mice.getByRole('alert')).toHaveCount(0);
  });
});

test('big dice wait beside the fight for a tap, and real dice are not asked for meanwhile', async ({
  api,
  openSeat,
}) => {
  const table = await api.makeTable({ text: BRAWL, real_dice: true });
  const page = await openSeat(table, 'toys', { ...PHONE, ...ANIMATED });
  await choosePace(page, 'I roll');
  const entry = page.getByRole('form', { name: /^Throw/ });
  await api.act(table, 'mice', { type: 'end' });
  await api.act(table, 'toys', { type: 'faces', faces: [6, 6] });
  for (const face of [5, 6]) await api.act(table, 'mice', { type: 'faces', faces: [face] });
  await api.act(table, 'toys', { type: 'end' });
  expect((await api.page(table, 'toys')).prompt.throw).toBeTruthy();

  await expect(prompt(page)).toHaveText('Tap to roll.');
  await expect(entry).toHaveCount(0);
  const [fight, dice] = [
    await square(page, 'b2').boundingBox(),
    await page.locator('.dice .poised').first().boundingBox(),
  ];
  expect(dice?.width).toBeGreaterThan(44);
  expect(dice?.y).toBeGreaterThan((fight?.y ?? Infinity) + (fight?.height ?? 0));
  await button(page, 'Roll the dice').tap();
  await page.waitForFunction(() => document.querySelector('.dice .landed [aria-label="5"]'));
  await button(page, 'Skip').tap();
  await expect(entry).toBeVisible();

  await page.setViewportSize({ width: 640, height: 360 });
  const [panel, stage] = [await entry.boundingBox(), await page.locator('.theatre .stage').boundingBox()];
  expect(panel?.x).toBeGreaterThanOrEqual((stage?.x ?? Infinity) + (stage?.width ?? 0));
});

test('nothing sounds before a tap, and then the box opens to music that has its own switch', async ({
  api,
  newDevice,
}) => {
  const table = await newBattle(api);
  const page = await newDevice(PHONE);
  await page.addInitScript(() => {
    // Playwright's own scripts count as a tap.
    let hasBeenActive = false;
    addEventListener('pointerdown', () => (hasBeenActive = true), true);
    Object.defineProperty(navigator, 'userActivation', { get: () => ({ hasBeenActive }) });
    const waves: string[] = [];
    Object.assign(window, { waves });
    OscillatorNode.prototype.start = function () {
      waves.push(this.type);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const heard = (): Promise<string[]> => page.evaluate(() => Reflect.get(window, 'waves').splice(0));
  await page.goto(api.link(table, 'toys'));
  await square(page, 'box').waitFor();
  await api.act(table, 'mice', { type: 'move', figures: [23, 24, 25], to: 'f6' });
  await api.act(table, 'mice', { type: 'end' });
  await asked(page);
  expect(await heard()).toEqual([]);

  await answer(page, () => square(page, 'box').tap());
  expect((await heard()).filter((wave) => wave === 'custom').length).toBeGreaterThan(100);
  await answer(page, () => button(page, 'Undo').tap());
  await button(page, 'Story').tap();
  await page.getByRole('switch', { name: 'Music' }).tap();
  await button(page, 'Story').tap();
  await answer(page, () => square(page, 'box').tap());
  await square(page, 'box').tap();
  const waves = await heard();
  expect([waves.includes('sine'), waves.includes('custom')]).toEqual([true, false]);
});
