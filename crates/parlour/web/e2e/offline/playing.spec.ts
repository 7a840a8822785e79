import type { Page } from '@playwright/test';
import { downloaded } from '../authoring/writer';
import { Person } from '../matrix/person';
import { asked, curtain, followHint } from '../nutcracker/battle';
import { begin, button, expectSeat, fromMenu } from '../shell/steps';
import { expect, expectAccessible, seated } from '../support';
import { test } from './site';

const places = (page: Page) =>
  page.locator('[data-place]').evaluateAll((squares) => squares.map((square) => square.ariaLabel));

test('after one visit, everything works with no network', async ({ page, context, site }) => {
  await site.visit(page);
  await expectAccessible(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();
  await context.setOffline(true);

  await test.step('a battle against the computer, across a reload, and its record', async () => {
    await page.goto(`${site.url}#/new/nutcracker?settings={"turn_limit":2}`);
    await expect(page.getByText('To invite other devices or seat a language model')).toBeVisible();
    await expect(page.getByRole('option', { name: 'Someone by link' })).toHaveCount(0);
    await button(page, 'Begin').click();
    await asked(page);
    await followHint(page);
    await asked(page);
    const before = await places(page);
    await page.reload();
    await asked(page);
    expect(await places(page)).toEqual(before);
    while (await asked(page)) await followHint(page);
    await expect(curtain(page)).toBeVisible();

    await fromMenu(page, 'Afterwards');
    const record = await downloaded(page, 'Save record');
    await page.goto(`${site.url}#/`);
    await page.getByLabel('Open a game’s file').setInputFiles(record.path);
    await expect(page.getByTestId('replay-place')).toHaveText(/^1\/\d+/);
  });

  await test.step('Dresden against computer players and referee, across a reload', async () => {
    const me = new Person(page);
    await begin(page, `${site.url}#/new/dresden`);
    await me.pick('Prussia', 'Colonel Balbi');
    await me.tap('Done moving');
    await me.argue('Balbi sends a sonnet into the country.');
    await page.reload();
    await me.throws();
    await expect(me.argument('Argument 1')).toContainText('Balbi sends a sonnet');
    await expect(me.button('Done moving')).toBeVisible();
  });

  await test.step('the lesson, the Lab, the editor and printing', async () => {
    await page.goto(`${site.url}#/learn`);
    await seated(page);
    await page.goto(`${site.url}#/lab`);
    await page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('100');
    await button(page, 'Run the study').click();
    await expect(page.getByRole('region', { name: 'Results' })).toContainText('100 games played in');
    await page.getByRole('button', { name: /Clara is carried off/ }).click();
    await expect(page.getByTestId('replay-place')).toHaveText(/^1\/\d+/);
    await page.goto(`${site.url}#/lab`);
    await page.reload();
    await expect(page.getByRole('combobox', { name: 'Games', exact: true })).toHaveValue('100');
    await expect(page.getByRole('region', { name: 'Results' })).toHaveClass(/empty/);
    await page.goto(`${site.url}#/editor`);
    await page.getByRole('button', { name: /Dresden/ }).click();
    await expect(page.getByLabel('Title', { exact: true })).toHaveValue(/Dresden/);
    await page.goto(`${site.url}#/print/nutcracker`);
    await expect(page.getByRole('button', { name: /^Print/ })).toBeEnabled();
  });
});

test('a game on a shared device is offered as a file on leaving, and goes on at a server', async ({
  page,
  site,
  newDevice,
}) => {
  await begin(page, `${site.url}#/new/nutcracker`, { Mice: 'me', Toys: 'here' });
  await asked(page);
  await followHint(page);
  await asked(page);
  const before = await places(page);
  await page.getByRole('link', { name: 'Back to the parlour' }).click();
  const file = await downloaded(page, 'Save to a file');

  const elsewhere = await newDevice();
  await elsewhere.goto('./');
  await elsewhere.getByLabel('Open a game’s file').setInputFiles(file.path);
  await elsewhere.getByRole('button', { name: /Mice/ }).click();
  await expectSeat(elsewhere, 'Mice');
  await asked(elsewhere);
  await expect(elsewhere.getByText('brought in from a file').first()).toBeAttached();
  expect(await places(elsewhere)).toEqual(before);
  await followHint(elsewhere);
});
