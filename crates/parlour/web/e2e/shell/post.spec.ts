import { expect, expectAccessible, PHONE, test } from '../support';
import { BATTLE, button, expectTouchable, fromMenu } from './steps';

test('a weekly deadline is read in each person’s zone, and the browser says when it is their turn', async ({
  api,
  newDevice,
  openSeat,
}) => {
  const table = await api.makeTable({ ...BATTLE, door: 'open' });
  const host = await openSeat(table, 'host', { timezoneId: 'Asia/Kolkata', locale: 'en-GB' });
  const toys = await openSeat(table, 'toys', { ...PHONE, timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  await fromMenu(host, 'Deadlines and notices');
  await host.getByLabel('A deadline for each turn').selectOption('week');
  await button(host, 'Set the deadlines').click();
  await expect(host.getByRole('dialog')).toContainText(/Friday.* at 20:00/);
  const screen = await newDevice({ timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  await screen.goto(`#/tv/${table.code}`);
  await expect(screen.getByText('This turn is due')).toContainText(/23:30|\d \w{3}/);
  await screen.close();

  await toys.evaluate(() => {
    document.hasFocus = () => false;
    const Notification = function (title: string, { body }: NotificationOptions) {
      document.body.dataset.told = `${title}: ${body}`;
    };
    Object.assign(window, { Notification: Object.assign(Notification, { permission: 'granted' }) });
  });
  await button(toys, 'Get notices').click();
  await expect(toys.getByRole('dialog')).toContainText(/Friday.* at 23:30/);
  await toys.getByLabel('While this page is open').selectOption('Tell me');
  await expectTouchable(toys, 'dialog');
  await expectAccessible(toys);
  await api.act(table, 'mice', { type: 'end' });
  await expect(toys.locator('body')).toHaveAttribute('data-told', /: It is your turn\.$/);
  await expect(toys.getByRole('dialog')).toContainText('Your deadline is');
});
