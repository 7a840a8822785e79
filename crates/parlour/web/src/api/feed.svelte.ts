/** One viewer's live page, put together from the pushes on a connection. */
import type { Refusal, TableInfo } from '../generated/core';
import type { People } from '../generated/server';
import { accepted, type Answer } from './answer';
import { randomHex } from './identity';
import { Connection, type Cutoff } from './connection';
import { BATCH, type AnyEntry, type AnyPage, type TableApi } from './table';

/** A page with its table, and the log so far. */
export type Shown = AnyPage & { table: TableInfo };

export interface FeedListener {
  /** Log entries that came after the first page. */
  news?(entries: AnyEntry[]): void;
  people?(now: People, before: People): void;
  cutOff?(why: Cutoff): void;
}

const RETRY_MS = 500;

export class Feed {
  shown = $state.raw<Shown | null>(null);
  people = $state.raw<People | null>(null);
  /** Goes up when the log begins again: its member has been moved, or words have been hidden. */
  epoch = $state(0);
  /** Null until the first attempt to connect has succeeded or failed. */
  online = $state<boolean | null>(null);
  /** Why there is no page yet, if the host has said. */
  trouble = $state<string | null>(null);
  refusal = $state.raw<Refusal | null>(null);
  /** Answers awaited, by what was asked, so that a double tap sends once. */
  private sending = $state.raw<Record<string, Promise<Answer<null>>>>({});
  /** Pushes are shown in order, though one may have to wait for missing log entries. */
  private showing = Promise.resolve();
  private closed = false;
  /** The revision of the people when the log began. */
  private revision?: number;
  private readonly connection: Connection;

  constructor(
    readonly api: TableApi,
    private readonly listener: FeedListener = {},
  ) {
    this.connection = new Connection(api, {
      page: (page) => (this.showing = this.showing.then(() => this.show(page))),
      people: (people) => (this.showing = this.showing.then(() => this.showPeople(people))),
      online: (online) => (this.online = online),
      turnedAway: (why) => (this.trouble = why),
      cutOff: (why) => listener.cutOff?.(why),
    });
  }

  get busy(): boolean {
    return Object.keys(this.sending).length > 0;
  }

  act(action: unknown): Promise<Answer<null>> {
    const prompt = this.shown?.prompt?.id;
    const asked = JSON.stringify([prompt, action]);
    if (!(asked in this.sending)) this.sending = { ...this.sending, [asked]: this.send(asked, prompt, action) };
    return this.sending[asked];
  }

  /** Asks something that changes nothing, and asks again once the connection is back, as an action is sent again. */
  async persist<T>(ask: (api: TableApi) => Promise<Answer<T>>): Promise<Answer<T>> {
    let answer = await ask(this.api);
    while (!answer.ok && answer.unanswered && !this.closed) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (this.online) answer = await ask(this.api);
    }
    return answer;
  }

  async earlier(): Promise<Answer<null>> {
    const first = this.shown?.log[0]?.id ?? 1;
    if (first === 1) return accepted(null);
    const answer = await this.persist((api) => api.log(first, BATCH));
    if (!answer.ok) return answer;
    if (this.shown?.log[0].id === first) this.shown = { ...this.shown, log: [...answer.value.log, ...this.shown.log] };
    return accepted(null);
  }

  close(): void {
    this.closed = true;
    this.connection.close();
  }

  private async send(asked: string, prompt: number | undefined, action: unknown): Promise<Answer<null>> {
    this.refusal = null;
    const request = { prompt, key: randomHex(), action: $state.snapshot(action), entropy: randomHex() };
    const answer = await this.connection.send(request);
    await this.showing;
    this.sending = Object.fromEntries(Object.entries(this.sending).filter(([other]) => other !== asked));
    if (!answer.ok) this.refusal = answer.refusal;
    return answer;
  }

  private showPeople(people: People): void {
    const before = this.people;
    this.people = people;
    if (before) this.listener.people?.(people, before);
  }

  private async show(page: AnyPage): Promise<void> {
    const afresh =
      !!this.shown &&
      !!page.table &&
      (page.table.you !== this.shown.table.you || this.people?.revision !== this.revision);
    if (page.table) this.revision = this.people?.revision;
    if (afresh) this.epoch++;
    // A server restored from a backup may have less to tell than has been shown.
    const before = this.shown && !afresh && page.version >= this.shown.version ? this.shown : null;
    const lastId = before?.log.at(-1)?.id ?? 0;
    let fresh = page.log.filter((entry) => entry.id > lastId);
    while (before && fresh.length && fresh[0].id > lastId + 1) {
      const missing = await this.api.log(fresh[0].id, Math.min(BATCH, fresh[0].id - lastId - 1));
      if (!missing.ok || !missing.value.log.length) return this.connection.reconnect();
      fresh = [...missing.value.log, ...fresh];
    }
    const table = page.table ?? this.shown?.table;
    if (!table) return this.connection.reconnect();
    const known = (before && this.shown?.log) ?? [];
    const view = page.version === before?.version ? before.view : page.view;
    this.shown = { ...page, view, table, log: fresh.length ? [...known, ...fresh] : known };
    if (before && fresh.length) this.listener.news?.(fresh);
  }
}
