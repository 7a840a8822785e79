import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support';
import { upload } from './writer';

/** In points. Chromium rounds a page's size by up to one. */
const SIZES = { a4: [595.3, 841.9], letter: [612, 792], card: [216, 360] };
const NAMES = [
  'W'.repeat(40),
  'Ландграфиня Гессен-Дармштадтская Вильгел',
  '東京都知事'.repeat(8),
  'عبد الرحمن بن معاوية',
];
const SAGA = Array.from({ length: 480 }, (_, n) => `word${n}`).join(' ');

const MATRIX = `game = "matrix"\nformat = 1\ntitle = "${NAMES[0].repeat(3)}"\nbrief = "${SAGA} ${SAGA}"
${NAMES.map(
  (name) => `[[factions]]\nname = "${name}"\nprivate_brief = "Hush ${name.repeat(40)}"
[[places]]\nname = "${name.repeat(3)}"\ndescription = "${name.repeat(30)}"
[[tracks]]\nname = "${name}"\nmin = -1000\nmax = -990
[[characters]]\nname = "${name.repeat(3)}"\nplace = "${name.repeat(3)}"\ntraits = ["${name}"]\nprivate_brief = "Hush"`,
).join('\n')}
[[treasures]]\nname = "<script>"\ndescription = "${SAGA}"\nplace = "${NAMES[0].repeat(3)}"`;

const BATTLE = `game = "nutcracker"\nformat = 1\ntitle = "${NAMES[1].repeat(3)}"\nblurb = "${NAMES[2].repeat(50)}"
board = "..D..\\n.....\\nCPTB."\n[names]\n${['clara', 'prince', 'king', 'soldier', 'soldiers', 'mouse', 'mice', 'toys']
  .map((key, n) => `${key} = "${NAMES[n % 4]}"`)
  .join('\n')}\n[settings]\nscatter = [[0, 0], [9, 9], [1, -2], [0, 0], [0, 0], [-3, 0]]`;

async function open(page: Page, source: string) {
  await page.goto('about:blank');
  await page.goto(source.includes('\n') ? './#/print' : `./#/print/${source}`);
  if (source.includes('\n')) await upload(page, source);
  await expect(page.locator('.leaf').first()).toBeVisible();
}

/** Each piece of text that strays outside its cut-out, the part of a page that prints, or a box that clips it. */
function cutOff(page: Page) {
  return page.locator('.kit').evaluate((kit) => {
    const found: string[] = [];
    const walker = document.createTreeWalker(kit, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!node.textContent?.trim()) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      for (let box = node.parentElement; box && box !== kit; box = box.parentElement) {
        if (!box.matches('.cutout, .leaf, .text-page, article, article > div, td, th, .foot, .tile')) continue;
        const { left, top, right, bottom } = box.getBoundingClientRect();
        const slack = box.matches('.leaf') ? -15 : 2;
        if (Math.max(left - text.left, top - text.top, text.right - right, text.bottom - bottom) > slack) {
          found.push(`${node.textContent.slice(0, 30)} in ${box.tagName}.${box.className}`);
        }
      }
    }
    return found;
  });
}

/** Prints to PDF, checks the size of every page and that no text is lost, and gives the number of pages. */
async function print(page: Page, paper: keyof typeof SIZES, name: string) {
  await page.getByLabel('Paper').selectOption(paper);
  await page.emulateMedia({ media: 'print' });
  expect(await cutOff(page)).toEqual([]);
  const pdf = await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath(`${name}-${paper}.pdf`) });
  await page.emulateMedia({ media: null });
  const boxes = [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  for (const [, ...size] of boxes) {
    size.forEach((points, n) => expect(Math.abs(Number(points) - SIZES[paper][n])).toBeLessThan(1));
  }
  return boxes.length;
}

/** An element's size on paper, in millimetres. */
async function measure(page: Page, selector: string) {
  await page.emulateMedia({ media: 'print' });
  const { width, height } = await page
    .locator(selector)
    .first()
    .evaluate((box) => box.getBoundingClientRect().toJSON());
  await page.emulateMedia({ media: null });
  return [width, height].map((pixels) => Math.round((pixels / 96) * 254) / 10);
}

test('a Matrix kit prints on A4, on Letter and on index cards', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await open(page, 'strait');
  await expectAccessible(page);
  await expect(page.getByAltText('The map at the start')).toBeVisible();
  await expect(page.getByRole('region', { name: 'The referee’s sheet' })).toContainText('It succeeds on 7 or more');
  // 18 cards on 5 sheets, 3 of blanks and slips, the map, the situation, tracks, 5 briefs, and 3 for the referee.
  for (const paper of ['a4', 'letter'] as const) expect(await print(page, paper, 'strait')).toBe(19);
  expect(await measure(page, '.cutout')).toEqual([76.2, 127]);
  await expect(page.locator('.cut-marks')).toHaveCount(8);
  expect(await print(page, 'card', 'strait')).toBe(18 + 4 + 8);
  expect(await measure(page, '.cutout')).toEqual([76.2, 127]);
});

test('long and non-Latin words lose nothing on cards, and secrets stay off them', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await open(page, MATRIX);
  const ratings = page.getByRole('table').filter({ hasText: 'Very strong' });
  await expect(ratings.locator('td')).toHaveText(['2+', '3+', '4+', '5+', '6', 'never']);
  for (const paper of ['a4', 'letter'] as const) expect(await print(page, paper, 'long')).toBeGreaterThan(10);
  await expect(page.getByRole('region', { name: `Private brief: ${NAMES[3]}` })).toContainText('Hush');
  await expect(page.getByRole('region', { name: 'The situation' })).not.toContainText('Hush');
  expect(await print(page, 'card', 'long')).toBe(await page.locator('.leaf').count());
  await expect(page.locator('.kit')).not.toContainText('Hush');
  expect((await page.locator('article:has-text("<script>") .words').allTextContents()).join(' ')).toBe(SAGA);

  await page
    .locator('article > div')
    .first()
    .evaluate((card) => (card.style.fontSize = '40px'));
  expect(await cutOff(page)).not.toEqual([]);
});

test('a battle kit prints at the chosen size, with the chosen rules', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await open(page, 'nutcracker');
  await expectAccessible(page);
  // Staging, rules, scatter, 3 sheets of figures, cards, markers, and a board of 4 by 2.
  for (const paper of ['a4', 'letter'] as const) expect(await print(page, paper, 'nutcracker')).toBe(16);
  await expect(page.locator('.figure')).toHaveCount(3 + 1 + 20 + 25 + 4);
  await page.getByLabel('Size of a square').selectOption('38');
  await expect(page.locator('.tile')).toHaveCount(2);
  expect(await measure(page, '.tile')).toEqual([5 * 38, 6 * 38]);

  const reference = page.getByRole('region', { name: 'The reference' });
  await expect(reference).toContainText('The Mice have a go, and then the Toys.');
  await page.getByText('House rules', { exact: true }).click();
  await page.getByLabel('Who plays when').selectOption('cards');
  await page.getByLabel('Where the cheese may land').selectOption('line');
  await expect(reference).toContainText('shuffle the cards');
  await expect(page.getByRole('region', { name: 'The scatter diagram' }).locator('td')).toHaveText([
    '1 over',
    '1 short',
    ...Array(4).fill('on target'),
  ]);
});

test('long and non-Latin names fit a battle kit, down to its smallest figures', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await open(page, BATTLE);
  await page.getByLabel('Size of a square').selectOption('20');
  for (const paper of ['a4', 'letter'] as const) {
    expect(await print(page, paper, 'names')).toBe(await page.locator('.leaf').count());
  }
});
