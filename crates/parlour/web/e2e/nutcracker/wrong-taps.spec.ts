import type { Page } from '@playwright/test';
import { expect, PHONE, test } from '../support';
import { answer, button, lit, prompt, square } from './battle';
import { fingertip, finishSpeaking, listen, pointedAt, spoken } from './child';

/** A touch that comes down on one place, and leaves `nudge` pixels to the right of the middle of another. */
async function drag(page: Page, from: string, to: string, nudge = 0) {
  const middle = (place: string) =>
    square(page, place).evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const [start, end] = [await middle(from), await middle(to)];
  const device = await page.context().newCDPSession(page);
  // The finger rests before it lifts, since Chromium drops the tap that follows a fling.
  const now = Date.now() / 1000;
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start], timestamp: now - 0.4 });
  const touchPoints = [{ ...end, x: end.x + nudge }];
  await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints, timestamp: now - 0.2 });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: now });
}

const CHASE = `game = "nutcracker"
format = 1
title = "A chase"
presents = 0
board = """
. . . . . . . .
. . . . . . . .
D M . . . C P T
. . . . . . . .
S . . . . . . .
"""
[forces]
soldiers = 1
mice = 2
cannon = false`;

test('a child who taps the wrong things is answered, warned, and can always find her way back', async ({
  api,
  newDevice,
}) => {
  const table = await api.makeTable({ text: CHASE });
  await api.act(table, 'mice', { type: 'end' });
  const page = await newDevice(PHONE);
  await page.addInitScript(listen, true);
  await page.goto(api.link(table, 'toys'));
  for (const name of ['Story', 'Child’s view']) await button(page, name).tap();
  const heard = async () => (await spoken(page)).at(-1);

  await test.step('she is told her goal, and whatever she taps speaks up', async () => {
    await expect.poll(heard).toMatch(/^Keep Clara safe until morning\. \w/);
    await square(page, 'b3').tap();
    await expect.poll(heard).toMatch(/^Squeak! \w/);
  });

  await test.step('the spectacles have a picture that leads back', async () => {
    for (const name of ['Grown-up’s view', 'Back to the child’s view']) await button(page, name).tap();
    await expect(button(page, 'Leave')).toBeVisible();
  });

  await test.step('a tap that wobbles picks Clara up once, and a drag moves her', async () => {
    for (const nudge of [10, 20]) {
      await drag(page, 'f3', 'f3', nudge);
      await expect(lit(page, 'held')).toHaveAttribute('data-place', 'f3');
      await button(page, 'Put down').tap();
    }
    await answer(page, () => drag(page, 'f3', 'h5'));
    await expect(square(page, 'h5')).toHaveAccessibleName(/Clara/);
  });

  await test.step('the hand does not cheer on a long march that she did not mean', async () => {
    await fingertip(page).waitFor({ state: 'attached' });
    await square(page, 'a1').tap();
    await expect(lit(page, 'held')).toHaveAttribute('data-place', 'a1');
    await square(page, 'h1').tap();
    await expect(prompt(page)).toHaveText('March all the way there?');
    await expect.poll(() => pointedAt(page)).toBe('No');
    for (const name of ['No', 'Put down']) await button(page, name).tap();
  });

  await test.step('a prompt that she has already answered is not read out late', async () => {
    await fingertip(page).waitFor({ state: 'attached' });
    const before = await spoken(page);
    await answer(page, () => button(page, 'End turn').tap());
    await expect(prompt(page)).toHaveText('Wait for the King.');
    await finishSpeaking(page);
    expect(await spoken(page)).toEqual(before);
  });
});

test('the hand lets a chapter’s story be heard before it points at the way on', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.addInitScript(listen, true);
  await page.clock.install();
  await page.goto('#/story');
  await page.getByRole('button', { name: /^Chapter 1: The clock/ }).tap();
  await button(page, 'Raise the curtain').waitFor();
  await finishSpeaking(page);
  expect((await spoken(page)).at(-1)).toMatch(/^Bong!/);
  await page.clock.runFor(1000);
  await expect(fingertip(page)).toHaveCount(0);
  await finishSpeaking(page);
  await expect.poll(() => pointedAt(page)).toBe('Raise the curtain');
});
