import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, seated, test } from '../support';
import { add, button, downloaded, expectStatus, field, start, turnTo, upload } from './writer';

/** Presses Play and Begin, and gives the table that the page made. */
async function play(page: Page) {
  await button(page, 'Play').click();
  const [made] = await Promise.all([page.waitForResponse(/api\/tables$/), button(page, 'Begin').click()]);
  await seated(page);
  return made.json();
}

test('five factions and five linked places are written, kept and played without touching a file', async ({
  newDevice,
  api,
}) => {
  const page = await newDevice(DESKTOP);
  await start(page, 'A new Matrix Game');
  await field(page, 'Title').fill('The <b>river</b> war');

  await turnTo(page, 'Places');
  const places = ['Source', 'Dam', 'Ford', 'Port', '三角洲'];
  for (const [n, place] of places.entries()) {
    await add(page, 'place', place);
    if (n > 0) await field(page, 'Linked to').selectOption(places[n - 1]);
  }
  await turnTo(page, 'Tracks');
  await add(page, 'track', 'Water');
  await turnTo(page, 'Teams');
  for (const faction of ['Farmers', 'Miners', 'Army', 'Город', 'Smugglers']) {
    await add(page, 'faction', faction);
    await field(page, 'Private brief').fill(`Only the ${faction} know this.`);
  }
  await button(page, 'Add an objective').click();
  await field(page, 'Objective 1').fill('Keep the river high');
  await field(page, 'Met when').selectOption('track');
  await field(page, 'At least').fill('11');
  await expect(page.getByText('Nobody can win this: Water runs from 0 to 10.')).toBeVisible();
  await field(page, 'At least').fill('6');

  await turnTo(page, 'Cast');
  await button(page, 'From a spreadsheet…').click();
  await field(page, 'Paste the cells here').fill('Name\tDescription\tSide\nAda\tA pilot\tarmy\nBo\tA miller\tFarmers');
  await button(page, 'Add these').click();
  await expect(page.getByText('Added 2 characters, 0 places and 0 sides.')).toBeVisible();
  await button(page, 'Done').click();
  await button(page, 'Ada, off the map').click();
  await button(page, 'Ford, 0 cards').click();
  await expect(button(page, 'Ada, in Ford, played by Army')).toBeVisible();

  await turnTo(page, 'Rules');
  await page.getByRole('spinbutton', { name: 'Number of turns' }).fill('1');
  await page.keyboard.press('Tab');
  await page.reload();
  await expectStatus(page, 'Ready to play');
  await expectAccessible(page);

  const table = await play(page);
  expect(table.seats).toHaveLength(6);
  const { view } = await api.page(table, table.seats[4].name);
  expect(view.places.map((place: { links: string[] }) => place.links.length)).toEqual([1, 2, 2, 2, 1]);
  expect(new Set(JSON.stringify(view).match(/Only the \S+ know/g))).toEqual(new Set(['Only the Город know']));
  await expect(page.getByRole('button', { name: /^Ada, in Ford/ })).toBeVisible();
  expect((await api.followHints(table)).result).not.toBeNull();
});

test('names carry their references with them, and a problem leads to its field', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await start(page, 'Spies in Dresden');
  await button(page, /^Saxony, \d+ cards?$/).click();
  // On the way it is nameless, and then has another place's name.
  for (const name of ['', 'Prussia', 'Prussia Minor']) await field(page, 'Name').fill(name);
  await expectStatus(page, 'Ready to play');
  expect((await downloaded(page)).text).toContain('inside = "Prussia Minor"');

  await field(page, 'Inside').selectOption('The Palace');
  await turnTo(page, 'Story');
  await expectStatus(page, '3 things to mend');
  await button(page, 'Play').click();
  await page.getByRole('button', { name: /Prussia Minor would lie inside itself/ }).click();
  await expect(field(page, 'Inside')).toBeFocused();
  await button(page, 'Undo').click();
  await expectStatus(page, 'Ready to play');
});

test('files and pictures come in as people saved them, and go out again', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('./#/editor');
  await upload(page, 'game = "matrix"\ntitle = ');
  await expect(page.getByRole('alert')).toContainText('line 2');
  await upload(page, Buffer.from('\ufeffgame = "matrix"\r\nformat = 1\r\ntitle = "Ligny"\r\nbreif = ""', 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('Did you mean "brief"?');
  await button(page, 'Open the rest').click();

  await turnTo(page, 'Cast');
  await button(page, 'From a spreadsheet…').click();
  await upload(page, Buffer.from('name;description;place\r\nBlücher;Forward!;Ligny', 'latin1'), 'cast.csv');
  await button(page, 'Done').click();
  await page.getByRole('button', { name: /^Blücher/ }).click();
  await page.getByText('Picture', { exact: true }).click();
  await upload(page, 'alert(1)', 'portrait.png');
  await expect(page.getByRole('alert')).toContainText('portrait.png is not a picture');
  await upload(page, await page.screenshot(), 'portrait.png');
  await expect(page.getByAltText('Your own')).toBeVisible();
  await expectStatus(page, 'Ready to play');
  await expectAccessible(page);

  const { name, text } = await downloaded(page);
  expect(name).toBe('ligny.toml');
  expect(text).toMatch(/name = "Blücher"\ndescription = "Forward!"\nplace = "Ligny"\npicture = "data:image\/jpeg;/);
});

test('a battle is painted on a phone, sent to the Lab and played', async ({ newDevice, api }) => {
  const page = await newDevice(PHONE);
  await start(page, 'A new battle');
  await button(page, 'Fewer rows').click();
  const board = page.getByRole('application');
  async function paint(brush: string, x: number, y: number) {
    await page.getByRole('radio', { name: brush, exact: true }).check();
    const side = await board.evaluate((floor) => floor.clientWidth / 8);
    await board.tap({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
  }
  await paint('Door', 5, 2);
  await expect(page.getByText('A door must be on the edge of the board, and f3 is not.')).toBeVisible();
  await paint('Present', 5, 2);
  await paint('Clara', 0, 4);
  await board.press('ArrowUp');
  await page.getByRole('radio', { name: 'Soldier', exact: true }).check();
  await board.press('Space');
  await field(page, 'Title').fill('The hearthrug');
  await field(page, 'How many Mice').fill('4');
  await field(page, 'How many Soldiers').fill('5');
  await expectStatus(page, 'Ready to play');
  await expectAccessible(page);
  const rows = ['...DD...', '........', '.....#..', 'S..P....', 'C..TB...'];
  expect((await downloaded(page)).text).toContain(rows.map((row) => [...row].join(' ')).join('\n'));

  await button(page, 'Send to the Lab').click();
  await expect(page).toHaveURL(/#\/lab/);
  await expect(page.locator('main')).toContainText('The hearthrug');
  await page.goBack();
  const table = await play(page);
  expect((await api.page(table, 'watch')).view.board).toMatchObject({ width: 8, height: 5, presents: ['f3'] });
  expect((await api.followHints(table)).result).not.toBeNull();
});
