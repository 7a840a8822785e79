/** Playing over HTTP, to bring a table to the point that a test is about. */
import { randomUUID } from 'node:crypto';
import type { MadeTable as Made } from '../../src/generated/server';

export type { Made };

/** The token of the seat with this name, or of `host` or `watch`. */
export function tokenOf(table: Made, seat: string) {
  const token = seat === 'host' || seat === 'watch' ? table[seat] : table.seats.find((s) => s.name === seat)?.token;
  if (!token) throw new Error(`No person sits in "${seat}". The seats are ${table.seats.map((s) => s.name)}.`);
  return token;
}

export class Api {
  constructor(readonly url: string) {}

  /** GET, or POST if there is a body. Throws on a refusal. */
  async call(path: string, token?: string, body?: unknown) {
    const response = await fetch(new URL(`api/${path}`, this.url), {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }

  makeTable(request: object): Promise<Made> {
    return this.call('tables', undefined, request);
  }

  /** An invitation to a seat. */
  link(table: Made, seat: string) {
    return `${this.url}#/${seat === 'host' ? 'host' : 'join'}/${table.id}/${tokenOf(table, seat)}`;
  }

  page(table: Made, seat: string) {
    return this.call(`tables/${table.id}`, tokenOf(table, seat));
  }

  async hint(table: Made, seat: string) {
    return (await this.call(`tables/${table.id}/hint`, tokenOf(table, seat))).action;
  }

  async act(table: Made, seat: string, action: unknown) {
    const { prompt } = await this.page(table, seat);
    return this.send(table, seat, prompt?.id, action);
  }

  private send(table: Made, seat: string, prompt: number | undefined, action: unknown) {
    return this.call(`tables/${table.id}/actions`, tokenOf(table, seat), { prompt, key: randomUUID(), action });
  }

  /**
   * Plays one seat by its hints to the end. `onPage` is to follow the hint there, and is given the first two of each
   * kind; the rest, which would only repeat them at a browser's pace, are sent from here.
   */
  async followHintsThrough(table: Made, seat: string, onPage: (prompt: number) => Promise<unknown>) {
    const tried = new Map<string, number>();
    const isNovel = async () => {
      const { type, secret } = await this.hint(table, seat);
      const kind = `${type} ${secret}`;
      tried.set(kind, (tried.get(kind) ?? 0) + 1);
      return (tried.get(kind) ?? 0) <= 2;
    };
    for (;;) {
      const { result, prompt } = await this.followHints(table, (page) => page.prompt && isNovel());
      if (result) return;
      await onPage(prompt.id);
    }
  }

  /** Plays every person's seat by its hints until the game ends, or `until` holds for a seat's page, which it returns. */
  async followHints(table: Made, until?: (page: Awaited<ReturnType<Api['page']>>, seat: string) => unknown) {
    const people = table.seats.filter((seat) => seat.token).map((seat) => seat.name);
    for (let round = 0; round < 5000; round++) {
      let acted = false;
      for (const seat of people) {
        const page = await this.page(table, seat);
        if (page.result || (await until?.(page, seat))) return page;
        if (!page.prompt) continue;
        const { prompt, action } = await this.call(`tables/${table.id}/hint`, tokenOf(table, seat));
        await this.send(table, seat, prompt, action);
        acted = true;
      }
      // Nobody is asked while a computer's seat thinks.
      if (!acted) await new Promise((resolve) => setTimeout(resolve, 25));
    }
    throw new Error('Following hints did not finish the game.');
  }
}
