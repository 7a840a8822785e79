/** A table's socket. It reconnects, notices a dead connection, and sends each request again until it is answered. */
import type { Request } from '../generated/core';
import type { People } from '../generated/server';
import { completed, type SentPage } from './abridged';
import { accepted, refused, type Answer, type WireRefusal } from './answer';
import { deviceId } from './identity';
import type { AnyPage, TableApi } from './table';
import { transport, type Socket } from './transport';

/** Why a connection has closed for good. */
export type Cutoff = 'link' | 'table';

export interface Listener {
  page(page: AnyPage): void;
  people?(people: People): void;
  online(online: boolean): void;
  /** Why the host would not open the table, as when its storage has failed. */
  turnedAway?(why: string): void;
  cutOff(why: Cutoff): void;
}

interface Unanswered {
  request: Request;
  sendings: number;
  settle: (answer: Answer<null>) => void;
}

type Incoming = SentPage | { people: People } | { done: string } | ({ refused: string | null } & WireRefusal);

const CUTOFFS: Record<number, Cutoff> = { 4401: 'link', 4404: 'table' };
const WAKINGS = ['online', 'offline', 'pageshow', 'focus', 'visibilitychange'];
const TICK_MS = 500;
/** A longer gap between ticks means that the device slept. */
const SLEEP_MS = 5000;
const HEARTBEAT_MS = 15_000;
const PATIENCE_MS = 10_000;
/** With a tick, this keeps the promise that a woken page is current or says otherwise within 3 s. */
const WAKING_PATIENCE_MS = 2000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
/** A request that outlives this many working connections is probably what ends them. */
const MOST_SENDINGS = 5;

const isKnocking = ({ you, members }: People): boolean => members.some(({ id, admitted }) => id === you && !admitted);

export class Connection {
  private socket: Socket | null = null;
  private latest?: AnyPage;
  private live = false;
  private ended = false;
  private failures = 0;
  private heardAt = 0;
  private tickedAt = Date.now();
  /** When the connection is given up for dead, unless something is heard. */
  private dueAt = Infinity;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly api: TableApi,
    private readonly listener: Listener,
  ) {
    WAKINGS.forEach((event) => addEventListener(event, this.wake));
    this.connect();
  }

  send(request: Request): Promise<Answer<null>> {
    if (this.ended) return Promise.resolve(refused({ error: 'This seat is no longer open here.' }));
    return new Promise((settle) => {
      const waiting = { request, sendings: 0, settle };
      this.unanswered.set(request.key, waiting);
      if (this.live) this.transmit(waiting);
    });
  }

  /** Gives up this connection and makes another, which begins with a whole page. */
  reconnect(): void {
    if (this.ended) return;
    this.hangUp();
    this.listener.online(false);
    this.retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
  }

  close(): void {
    this.ended = true;
    this.hangUp();
    clearInterval(this.ticker);
    WAKINGS.forEach((event) => removeEventListener(event, this.wake));
    const answer = refused({ error: 'The table was closed before the server answered.' });
    for (const key of this.unanswered.keys()) this.settle(key, answer);
  }

  private connect(): void {
    this.hangUp();
    const { token, as, path } = this.api;
    const hello = { token, device: deviceId(), as, abridged: 2, linked: true, people: true };
    this.socket = transport.socket(`${path}/live`, JSON.stringify(hello), {
      message: (text) => this.hear(text),
      closed: (code) => {
        if (!(code in CUTOFFS)) return this.reconnect();
        this.close();
        this.listener.cutOff(CUTOFFS[code]);
      },
    });
    this.expectWord(PATIENCE_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
    this.live = false;
    this.dueAt = Infinity;
  }

  private hear(text: string): void {
    this.heardAt = Date.now();
    this.dueAt = Infinity;
    if (text === 'pong') return;
    const message: Incoming = JSON.parse(text);
    if ('done' in message) return this.settle(message.done, accepted(null));
    if ('refused' in message && !this.live) return this.listener.turnedAway?.(message.error);
    // Requests are answered in order, so one too garbled to have a key is the oldest.
    if ('refused' in message) return this.settle(message.refused ?? [...this.unanswered.keys()][0], refused(message));
    if ('people' in message) this.listener.people?.(message.people);
    else this.listener.page((this.latest = completed(message, this.latest)));
    // One who is still knocking is sent no page.
    if (this.live || ('people' in message && !isKnocking(message.people))) return;
    this.live = true;
    this.failures = 0;
    this.listener.online(true);
    this.unanswered.forEach((waiting) => this.transmit(waiting));
  }

  private transmit(waiting: Unanswered): void {
    if (waiting.sendings++ === MOST_SENDINGS) {
      return this.settle(waiting.request.key, refused({ error: 'That could not be delivered. It may be too long.' }));
    }
    this.socket?.send(JSON.stringify(waiting.request));
    this.expectWord(PATIENCE_MS);
  }

  private settle(key: string, answer: Answer<null>): void {
    this.unanswered.get(key)?.settle(answer);
    this.unanswered.delete(key);
  }

  private expectWord(withinMs: number): void {
    this.dueAt = Math.min(this.dueAt, Date.now() + withinMs);
  }

  private ping(patienceMs: number): void {
    this.socket?.send('ping');
    this.expectWord(patienceMs);
  }

  private readonly wake = (): void => {
    if (this.live) this.ping(WAKING_PATIENCE_MS);
    else if (!this.socket) this.connect();
  };

  private tick(): void {
    const now = Date.now();
    const slept = now - this.tickedAt > SLEEP_MS;
    this.tickedAt = now;
    if (now >= this.dueAt) this.reconnect();
    else if (slept) this.wake();
    else if (this.live && this.dueAt === Infinity && now - this.heardAt >= HEARTBEAT_MS) this.ping(PATIENCE_MS);
  }
}
