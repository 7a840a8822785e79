import type { Page } from '@playwright/test';
import { button } from '../shell/steps';
import { DESKTOP, expect, expectAccessible, PHONE, seated, test } from '../support';
import { add, downloaded, expectStatus, field, start, turnTo, upload } from './writer';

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

  await button(page, /^Bring in a cast/).click();
  const places = ['Source', 'Dam', 'Ford', 'Port'];
  const factions = ['Farmers', 'Miners', 'Army', 'Город'];
  const rows = ['Bo', 'Cy', 'Ada', 'Di'].map((name, n) => `${name}\tA pilot\t${factions[n]}\t${places[n]}`);
  await field(page, 'Paste the cells here').fill(['Name\tDescription\tSide\tPlace', ...rows].join('\n'));
  await button(page, 'Read the list').click();
  await expect(page.getByText('This adds 4 characters, 4 places and 4 sides.')).toBeVisible();
  await button(page, 'Add these').click();
  await button(page, /^As factions/).click();

  await turnTo(page, 'Places');
  await add(page, 'place', '三角洲');
  for (const place of places.toReversed()) {
    await field(page, 'Linked to').selectOption(place);
    await button(page, new RegExp(`^${place}, 1 card`)).click();
  }
  await turnTo(page, 'Tracks');
  await add(page, 'track', 'Water');
  await turnTo(page, 'Teams');
  for (const faction of [...factions, 'Smugglers']) {
    if (factions.includes(faction)) await button(page, faction).click();
    else await add(page, 'faction', faction);
    await field(page, 'Private brief').fill(`Only the ${faction} know this.`);
  }
  await button(page, 'Add an objective').click();
  await field(page, 'Objective 1').fill('Keep the river high');
  await field(page, 'Met when').selectOption('track');
  await field(page, 'At least').fill('11');
  await expect(page.getByText('Nobody can win this: Water runs from 0 to 10.')).toBeVisible();
  await field(page, 'At least').fill('6');

  await turnTo(page, 'Cast');
  await add(page, 'character', 'Eli');
  await button(page, 'Eli, off the map').click();
  await button(page, '三角洲, 0 cards').click();
  await expect(button(page, 'Eli, in 三角洲')).toBeVisible();
  await expect(button(page, 'Ada, in Ford, played by Army')).toBeVisible();

  await turnTo(page, 'Rules');
  await page.getByRole('spinbutton', { name: 'Number of turns' }).fill('1');
  await expect(page.getByText('Draft saved')).toBeVisible();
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
  await page.getByText('For computer seats').click();
  await field(page, 'Spots for a scene').fill('by the mill, at dusk\non the road');
  await expectStatus(page, 'Ready to play');
  const { text } = await downloaded(page);
  expect(text).toContain('inside = "Prussia Minor"');
  expect(text).toContain('spots = ["by the mill, at dusk", "on the road"]');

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
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await upload(page, Buffer.from('\ufeffgame = "matrix"\r\nformat = 1\r\ntitle = "Ligny"\r\nbreif = ""', 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('Did you mean "brief"?');
  await button(page, 'Open the rest').click();

  await turnTo(page, 'Cast');
  await button(page, 'From a spreadsheet…').click();
  await upload(page, Buffer.from('name;description;place\r\nBlücher;Forward!;Ligny', 'latin1'), 'cast.csv');
  await button(page, 'Add these').click();
  await page.getByRole('button', { name: /^Blücher/ }).click();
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

test('a writer’s own map and portraits reach the table, the kit and the report', async ({ newDevice, api }) => {
  const page = await newDevice(DESKTOP);
  await page.goto('./#/editor');
  const cast = '[[places]]\nname = "Inn"\n[[places]]\nname = "Mill"\n[[characters]]\nname = "Ada"\nplace = "Mill"';
  await upload(page, `game = "matrix"\nformat = 1\ntitle = "Ligny"\nplayers = 2\n${cast}\n[settings]\nturns = 1`);
  await turnTo(page, 'Cast');
  await page.getByRole('region', { name: 'Cast' }).getByText('Ada').click();
  const photograph = await page.screenshot();
  await upload(page, photograph, 'ada.png');
  await expect(page.getByAltText('Your own')).toBeVisible();
  await turnTo(page, 'Places');
  await upload(page, photograph, 'map.png');

  const map = page.getByAltText('The scenario’s own map');
  const shape = () => map.evaluate(({ clientWidth, clientHeight }) => (clientWidth / clientHeight).toFixed(1));
  await expect.poll(shape).toBe('1.6');
  await button(page, 'Mill, 1 card').click();
  const { width, height } = await map.evaluate((image) => image.getBoundingClientRect().toJSON());
  await map.click({ position: { x: width * 0.8, y: height * 0.2 } });
  const { text } = await downloaded(page);
  const position: number[] = JSON.parse(/position = (\[.*\])/.exec(text)?.[1] ?? '[]');
  expect(position.map(Math.round)).toEqual([80, 20]);
  const pictures = text.match(/data:image[^"]+/g) ?? [];
  expect(pictures).toHaveLength(2);

  await button(page, 'Print').click();
  const printed = await page.getByAltText('The map at the start').getAttribute('src');
  for (const picture of pictures) expect(atob(printed?.split(',')[1] ?? '')).toContain(picture);
  await page.goBack();

  const table = await play(page);
  await expect(page.getByRole('dialog', { name: 'Seats and invitations' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect.poll(shape).toBe('1.6');
  const [whole, ada] = await Promise.all(
    [map, button(page, /^Ada, in Mill/)].map((part) => part.evaluate((it) => it.getBoundingClientRect().toJSON())),
  );
  expect((ada.x + ada.width / 2 - whole.x) / whole.width).toBeCloseTo(0.8, 1);
  expect(ada.bottom).toBeLessThan(whole.y + whole.height * 0.6);
  await api.followHints(table);
  const report = await downloaded(page, 'Report (HTML)');
  for (const picture of pictures) expect(report.text).toContain(picture);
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
