import { expectStatus, turnTo, upload } from '../authoring/writer';
import { button as editorButton } from '../shell/steps';
import { expect, expectAccessible, PHONE, seated, test } from '../support';
import { button, curtain, go, square } from './battle';

const ERRAND = `game = "nutcracker"
format = 1
title = "The key"
backdrop = "kitchen"
without = ["clara", "prince", "king", "tree", "door"]
endings = []
board = """
. . . . M
. . . . .
G . . . .
"""
forces = { soldiers = 3, mice = 1 }
settings = { sequence = "phased" }
story = { opening = "Find <b>it</b>.", toys_win = "The larder is locked." }
terrain = [{ name = "the books", picture = "books", at = "c1", going = "blocked" }]
things = [{ name = "the key", at = "c3" }]
goals = [{ side = "toys", task = "fetch", thing = "the key" }, { side = "toys", task = "win", by_turn = 1, prize = "star" }]`;

test('a kind of troop is added in the editor, printed, and ridden to a goal and a star', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('./#/editor');
  await upload(page, ERRAND);
  await turnTo(page, 'Troops');
  await editorButton(page, 'Add a kind').click();
  await page.getByRole('application').tap({ position: { x: 10, y: 10 } });
  await expectStatus(page, 'Ready to play');

  await editorButton(page, 'Print').click();
  const staging = page.getByRole('region', { name: 'Staging the battle' });
  await expect(staging.locator('[data-square="a1"] [data-kind="soldiers"]')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'This battle' })).toContainText('Hussar: moves 2.');
  await page.goBack();

  await editorButton(page, 'Play').click();
  await editorButton(page, 'Begin').click();
  await seated(page);
  await expect(page.getByText('Find <b>it</b>.').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Raise the curtain').click();
  await expect(square(page, 'c1')).toHaveAccessibleName(/the books \(nobody can enter\)/);
  await square(page, 'a3').tap();
  await go(page, () => square(page, 'c3').tap());
  await expect(curtain(page)).toContainText('The larder is locked.');
  await expect(page.getByRole('list', { name: 'Stars' })).toContainText(/Earned:\s+Win by turn 1/);
});
