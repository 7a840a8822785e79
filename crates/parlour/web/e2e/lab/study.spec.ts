import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { downloaded } from '../authoring/writer';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support';
import { BINARY } from '../support/server';

const results = (page: Page) => page.getByRole('region', { name: 'Results' });

async function run(page: Page, games: string) {
  await page.getByRole('combobox', { name: 'Games', exact: true }).selectOption(games);
  const started = page.waitForResponse('**/api/studies');
  await page.getByRole('button', { name: 'Run the study' }).click();
  return (await (await started).json()).id;
}

test('a designer runs a study, reads its charts, watches one of its games and comes back', async ({ newDevice }) => {
  const page = await newDevice(DESKTOP);
  await page.goto('./');
  await page.getByRole('link', { name: /The Lab/ }).click();
  const id = await run(page, '100');
  await expect(results(page)).toContainText('100 games played in');

  const [report] = (await (await page.request.get(`api/studies/${id}`)).json()).reports;
  await expect(page.getByRole('region', { name: 'Who wins' })).toContainText(`Mice ${report.wins.mice}.0%`);
  await expect(page.getByRole('img', { name: /^Game lengths/ })).toBeVisible();
  await page.getByLabel('What the map shows').selectOption('cheese');
  await expect(page.getByRole('img', { name: /^Where the cheese lands. Most often on [a-j]\d/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: /Clara is carried off/ }).click();
  await expect(page).toHaveURL(/#\/table\//);
  await expect(page.getByTestId('replay-place')).toHaveText(/^1\/\d+/);
  await page.getByRole('slider').press('End');
  await expect(page.getByText('Clara is dragged into the Kitchen').first()).toBeAttached();

  await page.goBack();
  await expect(results(page)).toContainText('100 games played in');
});

test('on a phone, a comparison leads to a game with the chosen settings', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('./#/lab');
  await page.getByRole('combobox', { name: /^Compare/ }).selectOption('turn_limit');
  await page.getByRole('textbox', { name: /^Values/ }).fill('30, soon');
  await page.getByRole('button', { name: 'Run the study' }).click();
  await expect(page.getByRole('alert')).toHaveText(/^“[\w ]+” takes a whole number from 1/);

  await page.getByRole('textbox', { name: /^Values/ }).fill('30, 3');
  await run(page, '20');
  await expect(results(page)).toContainText('20 games of each played in');
  await expect(page.getByRole('heading', { name: '2 variants compared' })).toBeInViewport();
  await expect(results(page)).toContainText('Nearest to even in these games: Turn limit: 30');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(page);

  const lines = (await downloaded(page, 'Save CSV')).text.trim();
  expect(lines.split('\n')).toHaveLength(3);

  await page.getByRole('radio', { name: /^Turn limit: 3 / }).check();
  await expect(results(page)).toContainText(/Every game ended in turn 3\.|the longest 3\./);
  await page.getByRole('button', { name: 'Watch game', exact: true }).click();
  await expect(page).toHaveURL(/#\/table\//);
  await page.goBack();
  await expect(page.getByRole('radio', { name: /^Turn limit: 3 / })).toBeChecked();
  await page.getByRole('button', { name: 'Play with these settings' }).click();
  await page.getByText('Every setting (1 changed)').click();
  await expect(page.getByRole('spinbutton', { name: 'Turns until dawn' })).toHaveValue('3');
});

test('a long study shows what it has so far, and can be stopped', async ({ page }) => {
  await page.goto('./#/lab');
  const id = await run(page, '1000000');
  await expect(page.getByRole('region', { name: 'Who wins' })).toBeVisible();
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await expect(results(page)).toContainText(/Stopped after [\d,]+ game/);

  // The command shown gives the figures shown.
  const [report] = (await (await page.request.get(`api/studies/${id}`)).json()).reports;
  const [, ...command] = (await results(page).locator('code').innerText()).split(' ');
  expect(command.join(' ')).toContain(`--games ${report.games} `);
  const again = JSON.parse(execFileSync(BINARY, [...command, '--json'], { encoding: 'utf8' }));
  expect(again).toEqual({ ...report, complete: true });
});

test('a draft is studied as it was written, and its names stay text', async ({ page }) => {
  const text = (await (await page.request.get('api/scenarios/nutcracker')).text()).replace(
    /^title = .*$/m,
    'title = "<b>Draft</b>"',
  );
  await page.goto('./');
  await page.evaluate((text) => {
    sessionStorage.setItem(`parlour:${location.pathname}:lab-scenario`, JSON.stringify(text));
    location.hash = '#/lab?offered';
  }, text);
  await run(page, '20');
  await expect(results(page)).toContainText('<b>Draft</b>. 20 games played in');
});
