import type { Page } from '@playwright/test';
import { Person } from '../matrix/person';
import { DESKTOP, expect, expectAccessible, PHONE, seated, test } from '../support';
import { begin, button, expectSeat, expectTouchable, fromMenu } from './steps';

const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const RUDE = 'Sir smells of <b>turnips</b>';

const codeOn = async (page: Page) => (await page.getByTestId('code').innerText()).toLowerCase();

/** From the home page: the code, a name, and one tap. */
async function join(page: Page, address: string, code: string, name: string, choice: string | RegExp) {
  await page.goto(address);
  await page.getByLabel('Have a code?').fill(code);
  await page.getByLabel('Your name').fill(name);
  await button(page, choice).click();
  await page.waitForURL('**/table/*');
}

async function tune(page: Page, address: string, code: string) {
  await page.goto(`${address}tv`);
  await page.getByLabel('The table’s code').fill(code);
  await seated(page);
}

test('a class gathers by one code, writes in teams, is moderated, and plays on across a restart', async ({
  newDevice,
  ownServer,
}) => {
  const server = await ownServer();
  const [teacher, screen] = [await newDevice(DESKTOP), await newDevice(TELEVISION)];
  const phones = await Promise.all([1, 2, 3, 4, 5].map(() => newDevice(PHONE)));
  const [referee, ann, abe, bo, , cy] = [teacher, ...phones].map((page) => new Person(page));
  let code = '';

  await test.step('five people and a screen come in', async () => {
    await teacher.goto(`${server.url}#/new/dresden`);
    await button(teacher, 'One player fewer').click();
    await expect(teacher.getByLabel(/^Name of player/)).toHaveCount(3);
    for (const [n, name] of ['Owls', 'Foxes', 'Hares'].entries()) {
      await teacher.getByLabel(`Name of player ${n + 1}`).fill(name);
    }
    await teacher.getByRole('radio', { name: /^Gather in teams/ }).check();
    await teacher.reload();
    await expect(teacher.getByRole('radio', { name: /^Gather in teams/ })).toBeChecked();
    await button(teacher, 'Begin').click();
    await tune(screen, server.url, await codeOn(teacher));
    code = await codeOn(screen);
    const pupils = { Ann: /^Owls/, Abe: /^Owls/, Bo: /^Foxes/, Bea: /^Foxes/, Cy: 'Deal me a team' };
    for (const [n, [name, choice]] of Object.entries(pupils).entries()) {
      await join(phones[n], server.url, code, name, choice);
    }
    await expect(screen.getByRole('region', { name: 'Owls' })).toContainText(/Ann.*Abe/s);
    await expect(cy.page.getByText('You’re in, Cy!')).toBeVisible();
    await expectTouchable(cy.page);
    await expectAccessible(teacher);
    await referee.tap('Deal characters and start');
    await expectSeat(cy.page, 'Cy · Hares');
    await referee.tap('Deal the sides');
    await referee.tap('Begin the game');
    for (const captain of [ann, bo, cy]) await captain.tap('Done moving');
  });

  await test.step('a team talks and drafts together, and loses no word to a restart', async () => {
    await abe.tap('Team talk');
    await abe.page.getByLabel('To your team').fill('Make it rain');
    await abe.tap('Say', abe.page.getByRole('dialog'));
    await expect(ann.button('Team talk, 1 new')).toBeVisible();
    await abe.tap('Close');
    await ann.box.fill('A storm breaks.');
    await expect(abe.box).toHaveValue('A storm breaks.');
    await server.kill();
    await ann.box.fill('Tonight A storm breaks.');
    await abe.box.fill('A storm breaks. Bells ring.');
    await server.start();
    for (const { box } of [ann, abe]) await expect(box).toHaveValue('Tonight A storm breaks. Bells ring.');
    await expect(abe.button('Argue')).toBeDisabled();
    for (const other of [bo.page, screen]) expect(await other.content()).not.toMatch(/Make it rain|Bells ring/);
  });

  await test.step('the teacher hides a remark, and holds an argument', async () => {
    await bo.tab('Talk');
    await bo.page.getByLabel('To the table').fill(RUDE);
    await bo.tap('Say');
    await expect(screen.getByText(RUDE, { exact: true })).toBeVisible();
    await fromMenu(teacher, 'Moderation');
    await expect(teacher.getByRole('listitem').filter({ hasText: 'turnips' }).last()).toContainText('Bo (Foxes)');
    await referee.tap(`Hide: ${RUDE}`);
    await referee.tap('Hide them');
    await expect(screen.getByText('[hidden]')).toBeVisible();
    expect(await screen.content()).not.toContain('turnips');
    await expect(bo.page.getByText(RUDE)).toHaveCount(0);

    await teacher.getByRole('checkbox', { name: 'Hold arguments' }).check();
    await expect(teacher.getByRole('checkbox', { name: 'Hold arguments' })).toBeChecked();
    await ann.tap('Argue');
    await expect(abe.region('Sent for approval')).toContainText('Bells ring.');
    await expect(abe.box).toHaveValue('');
    expect(await screen.content()).not.toContain('Bells ring');
    await referee.tap('Approve');
    await referee.tap('Close');
    await referee.rate('Strong');
    await ann.throws();
    await expect(screen.locator('article')).toContainText(/Bells ring\..*Strong/s);
    await expect(screen.locator('article .throw svg')).toBeInViewport({ ratio: 1 });
  });

  await test.step('a lost phone, and a pause', async () => {
    await cy.page.evaluate(() => localStorage.clear());
    await join(cy.page, server.url, code, 'cy', /^Watch/);
    await expect(cy.page.getByRole('heading', { level: 1 })).toHaveText('Is that you, cy?');
    await referee.tap('Same person');
    await expectSeat(cy.page, 'Cy · Hares');
    await referee.tap('People');
    await referee.tap('Pause the table');
    await expect(screen.getByRole('status').first()).toHaveText('The table is paused.');
    await referee.tap('Play on', teacher.getByRole('dialog'));
    await expectAccessible(teacher);
    await referee.tap('Close');
  });

  await test.step('who did what', async () => {
    await fromMenu(teacher, 'Who did what');
    await expect(referee.region('Abe')).toContainText(/2 words drafted · 1 remark to the team.*Bells ring/s);
    await expect(referee.region('Ann')).toContainText('1 argument sent');
  });
});

test('28 pupils crowd into a lesson, a team shares its whole draft, and the projector shows it all', async ({
  newDevice,
  address,
  api,
}) => {
  const table = await api.makeTable({ scenario: 'river', door: 'open', controls: { gathering: true } });
  const code = table.code ?? '';
  const [teacher, first, second] = [
    new Person(await newDevice({ viewport: { width: 1366, height: 650 } })),
    new Person(await newDevice(PHONE)),
    new Person(await newDevice(PHONE)),
  ];
  const screen = await newDevice(TELEVISION);
  await Promise.all([teacher.page.goto(api.link(table, 'referee')), screen.goto(`#/tv/${code}`)]);
  await join(first.page, address, code, 'Sam', /^The Dam/);
  await join(second.page, address, code, 'Sam', /^The Dam/);
  await second.tap('No, I am another Sam');
  await second.page.getByLabel('Your name').fill('Sam B');
  await second.tap(/^The Dam/);
  await expect(second.page.getByText('You’re in, Sam B!')).toBeVisible();
  for (let n = 0; n < 26; n++) await api.call('join', undefined, { code, name: `Pupil ${n}`, seat: 2 });

  await expect(screen.getByText('Pupil 25')).toBeInViewport({ ratio: 1 });
  await expect(teacher.button('Start the game')).toBeInViewport({ ratio: 1 });
  await teacher.tap('Start the game');
  await expect(teacher.page.getByRole('dialog')).toContainText('Nobody plays the Paper Mill,');
  await teacher.tap('Close');
  await teacher.tap('Even up the teams');
  await expect(teacher.region('The Valley News').getByRole('listitem')).toHaveCount(4);
  await teacher.tap('Start the game');
  await teacher.tap('Begin the game');

  await second.types('We hold a meeting.');
  await second.page.getByLabel('What comes of it').fill('People talk.');
  await second.effect('Change a track', { Track: 'Wildlife' });
  await expect(first.page.getByLabel('What comes of it')).toHaveValue('People talk.');
  await expect(first.page.getByRole('list', { name: 'If it succeeds' }).locator(':checked').last()).toHaveText(
    'Wildlife',
  );
  await first.tap('Argue');
  await expect(second.page.getByRole('article').first()).toContainText(/People talk.*Wildlife/s);
  await teacher.rate('Likely');
  await expect(screen.locator('section[aria-label="The Valley News"]')).toBeInViewport({ ratio: 1 });
  await first.throws();
  await expect(screen.locator('.throws p')).toBeInViewport({ ratio: 1 });
});

test('a family joins by code, and one tap each takes everyone and the television to the next game', async ({
  newDevice,
  address,
}) => {
  const [parent, child, screen] = [await newDevice(DESKTOP), await newDevice(PHONE), await newDevice(TELEVISION)];
  await begin(parent, '#/new/nutcracker', { Mice: 'link' });
  const code = await codeOn(parent);
  await child.goto(`#/join/${code}x`);
  await expect(child.getByRole('alert')).toContainText('No game has that code');
  await expect(child.getByLabel('Your code')).toHaveValue(`${code.replace(' ', '')}x`.toUpperCase());
  await join(child, address, code, 'Fritz', /^Mice/);
  await expectSeat(child, 'Fritz · Mice');
  await expect(parent.getByRole('region', { name: 'Mice' })).toContainText('Fritz');
  await button(parent, 'Close').click();
  await tune(screen, address, code);
  await expect(screen.getByRole('status').first()).toHaveText('Waiting for the King to move.');
  await expect(screen.locator('dl')).toHaveText(/Mice\s*Fritz/);

  await button(parent, 'Give up').click();
  await button(parent, 'Yes, give up').click();
  await button(parent, 'Swap sides').click();
  await expectSeat(parent, 'Mice');
  await button(child, 'Join it').click();
  await expectSeat(child, 'Fritz · Toys');
  await expect.poll(() => codeOn(screen)).not.toBe(code);
  expect(screen.url()).toContain(child.url().split('/').at(-1));
});

test('a teacher keeps a pest out, starts with empty seats, and mutes from the list of words', async ({
  newDevice,
  address,
  api,
}) => {
  const table = await api.makeTable({ scenario: 'river', door: 'open', controls: { gathering: true } });
  const code = table.code ?? '';
  const come = (name: string) => api.call('join', undefined, { code, name, seat: 2 });
  const people = () => api.call(`tables/${table.id}/people`, table.host);
  const names = async () => (await people()).members.map(({ name }: { name: string }) => name);
  const [teacher, pupil] = [new Person(await newDevice(DESKTOP)), await newDevice(PHONE)];
  await teacher.page.goto(api.link(table, 'referee'));
  await come('Pest');
  await join(pupil, address, code, 'Ann', /^The Dam/);

  await teacher.tap(/^Pest/);
  await teacher.tap('Remove, and keep them out');
  await expect.poll(names).toEqual(['Ann']);
  await expect.poll(async () => (await people()).door).toBe('knock');
  for (const name of ['Pest 2', 'Pest 3']) await come(name);
  await teacher.tap('No to all 2');
  await expect.poll(names).toEqual(['Ann']);

  await teacher.tap('Start the game');
  await teacher.tap('Let the computer play them');
  await expect(teacher.button('Begin the game')).toBeVisible();
  const { seats } = (await api.page(table, 'referee')).table;
  expect(seats.filter(({ computer }: { computer: string | null }) => computer)).toHaveLength(6);

  const { id, tokens } = await pupil.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith('tables')) ?? '';
    return JSON.parse(localStorage[key])[0];
  });
  await api.call(`tables/${id}/actions`, tokens[0], { key: 'rude', action: { type: 'say', text: RUDE } });
  await fromMenu(teacher.page, 'Moderation');
  await teacher.tap('Mute Ann');
  await expect(pupil.getByText('The host has muted you.').first()).toBeVisible();
});
