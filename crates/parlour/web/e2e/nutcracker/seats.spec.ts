import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, TABLET, test } from '../support';
import { answer, asked, BARE_SALON, button, curtain, finish, followHint, newBattle, prompt, square } from './battle';

const SIGNS = { combat: 'cut-parry-thrust', duel: 'cut-parry-thrust' };

test('five seats play a game under cards, each on its own device', async ({ api, openSeat }) => {
  const parts = ['clara', 'prince', 'soldiers', 'king', 'mice'];
  const table = await api.makeTable({
    scenario: 'nutcracker',
    settings: { sequence: 'cards', turn_limit: 3 },
    seats: parts.map((name) => ({ name, roles: [name] })),
  });
  const pages = [];
  for (const part of parts) pages.push(await openSeat(table, part, part === 'clara' ? TABLET : PHONE));
  await expect(pages[0].getByRole('img', { name: /cards? .*face down/ })).toBeVisible();

  // The King stays in the Kitchen, so that no duel ends the game before the Soldiers are out.
  const play = async (page: Page, part: string) => {
    await expect(page.getByRole('img', { name: new RegExp(`^The card for .*${part} is face up`, 'i') })).toBeVisible();
    if (part === 'clara' || part === 'soldiers') return followHint(page);
    if (await button(page, 'Open the box').isVisible()) return answer(page, () => button(page, 'Open the box').tap());
    if (part !== 'mice' || played.has(part)) return answer(page, () => finish(page).tap());
    for (const name of ['Orders', 'At Clara!']) await button(page, name).tap();
    return answer(page, () => button(page, 'Yes, go!').tap());
  };
  const played = new Set<string>();
  await Promise.all(
    pages.map(async (page, seat) => {
      page.setDefaultTimeout(150_000);
      while (await asked(page)) {
        await play(page, parts[seat]);
        played.add(parts[seat]);
      }
    }),
  );
  expect([...played].sort()).toEqual([...parts].sort());
  for (const page of pages) await expect(curtain(page)).toBeVisible();
});

test('two browsers choose Cut, Parry or Thrust at once, and see each round together', async ({ api, openSeat }) => {
  const table = await api.makeTable({ text: BARE_SALON, settings: SIGNS });
  await api.act(table, 'mice', { type: 'move', figures: [2], to: 'e6' });
  await api.act(table, 'mice', { type: 'end' });
  const toys = await openSeat(table, 'toys', PHONE);
  const mice = await openSeat(table, 'mice', TABLET);
  await api.act(table, 'toys', { type: 'move', figures: [1], to: 'e4' });
  await api.act(table, 'toys', { type: 'end' });
  await asked(mice);
  await square(mice, 'e6').click();
  await square(mice, 'e4').click();
  await expect(mice.getByRole('region', { name: 'Chances' })).toContainText('wins the duel 37%');
  await answer(mice, () => button(mice, 'Go on!').click());
  await button(mice, 'End turn').click();

  const duel = (page) => page.getByRole('region', { name: 'The duel' });
  await answer(toys, () => button(toys, /^Thrust/).click());
  await expect(prompt(toys)).toContainText('Waiting for the King');
  await expect(duel(mice).getByRole('listitem')).toHaveText(['Round 1', 'Round 2', 'Round 3']);
  await expectAccessible(mice);
  await button(mice, /^Cut/).click();
  for (const page of [toys, mice]) await expect(duel(page)).toContainText('Thrust beats Cut: a round to the Prince');

  for (const round of [2, 3]) {
    await Promise.all(
      [toys, mice].map(async (page) => {
        await expect(prompt(page)).toContainText(`Round ${round}`);
        await button(page, /^Parry/).click();
      }),
    );
  }
  for (const page of [toys, mice]) await expect(curtain(page)).toContainText('The Toys win!');
});

test('the signs that two browsers choose for a bout are the ones that are shown', async ({ api, openSeat }) => {
  const table = await newBattle(api, undefined, { ...SIGNS, turn_limit: 'none' });
  await api.act(table, 'mice', { type: 'order', order: 'at-prince' });
  for (let seat = 'mice'; !(await api.page(table, seat)).view.bouts.length; seat = seat === 'mice' ? 'toys' : 'mice') {
    await api.act(table, seat, { type: 'end' });
  }
  const sides = { toys: /^Cut/, mice: /^Parry/ };
  await Promise.all(
    Object.entries(sides).map(async ([seat, sign]) => {
      const page = await openSeat(table, seat, PHONE);
      await expect(page.getByRole('img', { name: 'Round 1: not chosen' })).toHaveCSS('height', '44px');
      for (let round = 0; round < 3; round++) await button(page, sign).tap();
      await expectAccessible(page);
      await answer(page, () => button(page, /^(The same for all|Fight!)$/).tap());
    }),
  );
  const { log } = await api.page(table, 'toys');
  const rounds = log.flatMap(({ detail }) => detail?.bouts ?? []).flatMap((bout) => bout.rounds);
  expect(new Set(rounds.map(({ toys, mice }) => `${toys} ${mice}`))).toEqual(new Set(['cut parry']));
});
