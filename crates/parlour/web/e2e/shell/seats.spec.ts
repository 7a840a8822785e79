import { expect, expectAccessible, PHONE, seated, test, tokenOf } from '../support';
import { PLAIN_HOST } from '../support/chromium';
import { freePort } from '../support/server';
import { BATTLE, begin, button, expectSeat, expectTouchable, expectTurn, fromMenu, linkFor, madeBy } from './steps';

test('an invitation seats a guest, and its token is in no address @quick', async ({ newDevice }) => {
  const [host, guest] = [await newDevice(PHONE), await newDevice()];
  const made = await madeBy(host, () => begin(host, '#/new/nutcracker', { Mice: 'link' }));
  await expect(button(host, 'Let other devices join')).toBeVisible();
  await button(host, 'QR code for Mice').click();
  await expect(host.getByRole('img', { name: 'QR code of the link for Mice' })).toBeInViewport({ ratio: 0.99 });
  await expectTouchable(host, 'dialog');
  await expectAccessible(host);

  const asked: string[] = [];
  guest.on('request', (request) => asked.push(request.url().split('#')[0], request.headers().referer));
  guest.on('websocket', (socket) => asked.push(socket.url()));
  await guest.goto(await linkFor(host, 'Mice').inputValue());
  await expectSeat(guest, 'Mice');
  await expect(host.getByRole('region', { name: 'Mice' })).toContainText('Joined');
  expect(new URL(guest.url()).hash).toBe(`#/table/${made.id}`);
  expect(asked.join()).toContain('/live');
  expect(asked.join()).not.toContain(tokenOf(made, 'mice'));

  const spectator = await newDevice();
  await spectator.goto(await linkFor(host, 'spectators').inputValue());
  await expectSeat(spectator, 'Watching');
  await fromMenu(spectator, 'Seats and invitations');
  await expect(spectator.getByRole('region', { name: 'Mice' })).toBeVisible();
  await expect(spectator.getByRole('dialog').getByRole('button')).toHaveCount(1);
});

test('a new link cuts off the old page, and a seat can go to the computer', async ({ api, openSeat, newDevice }) => {
  const made = await api.makeTable(BATTLE);
  const [old, toys, host] = [
    await openSeat(made, 'mice'),
    await openSeat(made, 'toys', PHONE),
    await openSeat(made, 'host'),
  ];
  await fromMenu(host, 'Seats and invitations');
  await button(host, 'More for Mice').click();
  await button(host, 'New link').click();
  await button(host, 'Make a new link').click();
  const notice = toys.locator('.toasts').getByText('The old one no longer works');
  const foot = await notice.evaluate((toast) => toast.getBoundingClientRect().bottom);
  expect((await toys.getByTestId('prompt').boundingBox())?.y, 'the prompt is clear of it').toBeGreaterThan(foot);
  await expect(old.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  const fresh = await newDevice();
  await fresh.goto(await linkFor(host, 'Mice').inputValue());
  await expectTurn(fresh);
  await expect(host.getByRole('region', { name: 'Mice' })).toContainText('Joined');
  await button(host, 'Hand to the computer (quick)').click();
  await button(host, 'Hand it over').click();
  await expectTurn(toys);
});

test('the host moves a role to a latecomer, sets a timer and takes a seat', async ({ api, openSeat, newDevice }) => {
  const made = await api.makeTable(BATTLE);
  const host = await openSeat(made, 'host');
  await fromMenu(host, 'Seats and invitations');
  await button(host, 'More for Mice').click();
  await host.getByLabel('Seat for the King').selectOption('A new seat');
  await host.getByRole('region', { name: 'The King' }).getByRole('button', { name: 'Make a link' }).click();
  const king = await newDevice();
  await king.goto(await linkFor(host, 'The King').inputValue());
  await expectSeat(king, 'The King');

  await host.getByLabel('Time for each choice').selectOption('5 minutes');
  await expect(king.getByRole('timer')).toHaveText(/4:\d\d/);
  await host.getByRole('region', { name: 'Mice' }).getByRole('button', { name: 'Play on this device' }).click();
  await expectSeat(host, 'The Mice');
});

test('links are copied over plain HTTP, under a base path, and never say localhost', async ({ page, ownServer }) => {
  const port = await freePort();
  const address = `http://${PLAIN_HOST}:${port}/club/games/`;
  await ownServer(['--public-url', address, '--base-path', '/club/games/'], port);
  await begin(page, `${address}#/new/nutcracker`, { Mice: 'link' });
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  const link = await linkFor(page, 'Mice').inputValue();
  expect(link).toContain(`${address}#/join/`);
  await expect(page.getByText('only on this computer')).toBeHidden();
  await expect(page.getByRole('img', { name: 'QR code for joining' })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'The table’s code' })).toContainText(
    `${PLAIN_HOST}:${port}/club/games/tv`,
  );
  await button(page, 'Copy the link for Mice').click();
  await expect(page.getByText('Copied.')).toBeAttached();

  await page.goto('about:blank');
  await page.setContent('<input autofocus>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(link);
  await page.goto(link);
  await seated(page);
  await expectSeat(page, 'Mice');
});

test('a referee sees as a player, live, and hands their own seat on', async ({ api, openSeat }) => {
  const made = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Ben'] });
  const page = await openSeat(made, 'referee');
  await fromMenu(page, 'See as another');
  await page.getByLabel('Seen as').selectOption('Ann');
  await expectSeat(page, 'Seeing as Ann');
  await seated(page);
  await api.followHints(
    made,
    async ({ prompt }, seat) => seat === 'Ann' && prompt && (await api.hint(made, seat)).type === 'argue',
  );
  await api.act(made, 'Ann', { type: 'argue', text: 'The Countess drops her fan.', secret: true });
  await expect.poll(() => page.content()).toContain('The Countess drops her fan.');
  await page.getByLabel('Seen as').selectOption('Ben');
  await expectSeat(page, 'Seeing as Ben');
  await seated(page);
  expect(await page.content()).not.toContain('The Countess drops her fan.');
  await button(page, 'Back to the game').click();

  await fromMenu(page, 'Seats and invitations');
  await button(page, 'More for Referee').click();
  await button(page, 'Hand this seat on').click();
  await button(page, 'Make a new link').click();
  await page.goto(await linkFor(page, 'your seat').inputValue());
  await expectSeat(page, 'Referee');
});
