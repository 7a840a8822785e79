import type { View } from '../../src/generated/matrix';
import { madeBy } from '../shell/steps';
import { PHONE, expect, expectAccessible, type Made } from '../support';
import { Person, test } from './person';

test('one person plays Dresden to the end against computer players and a computer referee', async ({
  api,
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  const me = new Person(page);
  await page.goto('./');
  const card = page.getByRole('article').filter({ hasText: 'Spies in Dresden' });
  const table: Made = await madeBy(page, () => card.getByRole('link', { name: 'Play alone' }).click());
  expect(table.seats.map((seat) => seat.name)).toEqual(['referee', 'Stranger', 'Magpie', 'Fox', 'Owl']);
  expect(table.seats.map((seat) => seat.computer)).toEqual(['quick', null, 'quick', 'quick', 'quick']);

  const mine = () => api.page(table, table.seats[1].name);

  /** Waits until the computers have nothing more to do, and gives what the person is asked. */
  async function asked() {
    await expect.poll(async () => mine().then(({ prompt, result }) => prompt ?? result)).toBeTruthy();
    const { view, result }: { view: View; result: unknown } = await mine();
    return { view, ask: result ? undefined : view.asks[0].type };
  }

  /** Does something on the page, and waits until the table has taken it. */
  async function play(act: () => Promise<void>) {
    const before = (await mine()).version;
    await act();
    await expect.poll(async () => (await mine()).version).not.toBe(before);
  }

  async function followHint() {
    await me.tap('Hint');
    const offer = me.button(/^(Do that|Put it in the box|Replace my draft)$/);
    const direct = (await offer.innerText()) === 'Do that';
    await offer.click();
    if (!direct) await me.tap(/^(Argue|Counter)/, me.region('Your argument'));
  }

  await me.pick('Prussia', 'Colonel Balbi');

  await test.step('the referee rates an effect with its reasons', async () => {
    await me.tap('Done moving');
    await me.effect('Recruit', { Who: 'Kunagunda' });
    await me.argue('Balbi sends a sonnet into the country.');
    await expect(me.argument('Argument 1')).toContainText('nobody is near enough to make Kunagunda an offer in person');
    await expect(me.argument('Argument 1')).toContainText(/weak/i);
    await expectAccessible(page);
    await play(() => me.throws());
  });

  await test.step('the throw and what the rivals then did stay on the screen until the player goes on', async () => {
    while ((await asked()).view.turn < 2) await play(followHint);
    const news = me.region('What just happened');
    await expect(news.getByText('You', { exact: true }).first()).toBeInViewport();
    for (const rival of ['Magpie', 'Fox', 'Owl']) await expect(news).toContainText(rival);
    await expectAccessible(page);
    await me.tap('Go on');
    await expect(me.button('Done moving')).toBeInViewport();
  });

  await test.step('the referee records mere words as colour', async () => {
    await play(() => me.tap('Done moving'));
    while ((await asked()).ask !== 'argue') await play(followHint);
    await me.argue('The Elbe freezes over in July.');
    const mine = page.getByRole('article').filter({ hasText: 'The Elbe freezes', visible: true }).first();
    await expect(mine).toContainText('colour');
    await play(() => me.throws());
  });

  await test.step('a rival answers a question out of turn', async () => {
    await me.tab('Talk');
    await page.getByRole('textbox').filter({ visible: true }).first().fill('Fox, who do you suspect?');
    await me.tap(/^Say/);
    await expect(
      page
        .getByText(/^Fox.*Stranger/)
        .filter({ visible: true })
        .first(),
    ).toBeVisible();
    await me.tab('Play');
  });

  await test.step('hints alone play the other eight turns', async () => {
    while ((await asked()).view.turn < 4) await play(followHint);
    await api.followHints(table);
  });

  await expect(me.region('The curtain rises')).toContainText('Victory goes to');
  const { view } = await asked();
  const theirs = view.arguments.filter(({ by, id }) => by > 1 && !id.includes('.'));
  expect(theirs).toHaveLength(30);
  expect(view.players.filter(({ side }) => side === 'prussia')).toHaveLength(2);
  const plots = theirs.filter(({ secret }) => secret);
  expect(plots.length).toBeLessThanOrEqual(10);
  expect(theirs.filter(({ content }) => content?.effects.length && content.reasons.length).length).toBeGreaterThan(15);
  await expect(me.argument(`Secret ${plots[0].number}`)).toContainText(plots[0].content?.text ?? 'its text');
  await expectAccessible(page);
});
