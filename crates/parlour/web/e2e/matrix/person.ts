/** Someone at a Matrix Game, who does everything through the page. */
import type { Locator, Page } from '@playwright/test';
import { ANIMATED, DESKTOP, PHONE, expect, seated, test as base, type Made } from '../support';

export class Person {
  constructor(readonly page: Page) {}

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  /** Taps a button, and waits until the page shows the outcome of any action that it sent. */
  async tap(name: string | RegExp, within?: Locator) {
    await this.button(name, within).click();
    await this.page.locator('[data-busy=true]').waitFor({ state: 'detached' });
  }

  async tab(name: string) {
    const tab = this.button(new RegExp(`^${name}`), this.page.getByRole('navigation', { name: 'Parts of the table' }));
    // A wide screen always shows the map.
    if (name !== 'Map' || this.page.viewportSize()?.width === PHONE.viewport.width) await tab.click();
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** An argument's card, by a title such as "Secret 3". */
  argument(title: string) {
    return this.page.getByRole('article', { name: title, exact: true }).filter({ visible: true }).first();
  }

  /** A card on the map, by how a screen reader begins to describe it. */
  card(label: string) {
    return this.page.getByRole('group', { name: /^Map/ }).getByRole('button', { name: new RegExp(`^${label}`, 'i') });
  }

  async sees(label: string) {
    await this.tab('Map');
    await expect(this.card(label)).toBeVisible();
    await this.tab('(Play|Desk|Story)');
  }

  async pick(side: string, character: string) {
    await this.tap(new RegExp(`^${side} `));
    await this.tap(`Serve ${side}`);
    await this.tap(character);
    await this.tap(`Play ${character}`);
  }

  get box() {
    return this.page.locator('[data-argument]:visible');
  }

  /** Taps a card, then one of the things that could be argued about it. */
  async offer(card: string, label: RegExp) {
    await this.tab('Map');
    await this.card(card).click();
    await this.button(label, this.page.getByRole('dialog')).first().click();
  }

  /** Adds an effect by hand. A blank is chosen by its option's words, or else typed. */
  async effect(title: string, blanks: Record<string, string | RegExp>, noun = 'Effect') {
    await this.tap(`+ ${noun}`);
    await this.tap(title, this.page.getByRole('group', { name: /^Kinds of/ }));
    const group = this.page.getByRole('group', { name: title, exact: true }).last();
    for (const [label, value] of Object.entries(blanks)) {
      const blank = group.getByLabel(label, { exact: true });
      const option = blank.locator('option', { hasText: value }).first();
      if (await option.count()) await blank.selectOption(await option.getAttribute('value'));
      else await blank.fill(String(value));
    }
  }

  /** Types an argument, and waits until it has been read. */
  async types(text: string) {
    await this.box.fill(text);
    await this.region('Your argument').locator('[data-read=false]').waitFor({ state: 'detached' });
  }

  async argue(text: string, { secret = false } = {}) {
    await this.types(text);
    if (secret) await this.page.getByLabel(/^Secret: /).check();
    await this.tap(/^Argue/, this.region('Your argument'));
  }

  async rate(rating: string) {
    await this.tap(new RegExp(`^${rating} `), this.page.getByRole('article').first());
  }

  /** Throws; at a table with real dice, `faces` are what falls. */
  async throws(...faces: number[]) {
    await this.tap('Throw');
    if (faces.length > 0) await this.enters(...faces);
  }

  async enters(...faces: number[]) {
    for (const face of faces) await this.tap(`${face}`, this.page.getByRole('form', { name: /^Throw/ }));
    await this.tap('Enter');
  }
}

interface Gathering {
  table: Made;
  /** Opens a seat: the referee's and the spectator's on a desktop, a player's on a phone. */
  sit: (seat: string) => Promise<Person>;
  /** Opens the table on a television. */
  screen: () => Promise<Page>;
  /** Plays by hints over HTTP until the first turn's free moves. */
  start: () => Promise<void>;
  /** Sends each seat's action over HTTP. */
  script: (...moves: [string, object][]) => Promise<void>;
}

export const test = base.extend<{ gather: (request: object) => Promise<Gathering> }>({
  gather: ({ api, openSeat, newDevice }, use) =>
    use(async (request) => {
      const table = await api.makeTable({ scenario: 'dresden', players: ['Ann', 'Bob'], ...request });
      return {
        table,
        sit: async (seat) => {
          // A tap waits for whatever glides, so only the room's screen, which nobody taps, is left animated.
          const device = /referee|watch/.test(seat) ? DESKTOP : PHONE;
          return new Person(await openSeat(table, seat, { ...device, ...(seat === 'watch' && ANIMATED) }));
        },
        screen: async () => {
          const page = await newDevice({ viewport: { width: 1280, height: 720 } });
          const saved = [`parlour:/:table:${table.id}:screen`, JSON.stringify(table.watch)];
          await page.addInitScript(([key, token]) => localStorage.setItem(key, token), saved);
          await page.goto(`./#/tv?table=${table.id}`);
          await seated(page);
          return page;
        },
        start: () => api.followHints(table, ({ view }) => view.turn > 0),
        script: async (...moves) => {
          for (const [seat, action] of moves) await api.act(table, seat, action);
        },
      };
    }),
});
