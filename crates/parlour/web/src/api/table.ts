/** The routes of one table, for one token. */
import type { Advice, Frames, LogEntry, Page } from '../generated/core';
import type { Fortune } from '../generated/server';
import { completed, type SentPage } from './abridged';
import { accepted, type Answer } from './answer';
import { call, type Call } from './http';

/** Whose eyes: a seat's place in `info.seats`, or a spectator's. */
export type Eyes = number | 'public';
export type AnyEntry = LogEntry<unknown>;
export type AnyPage = Page<unknown, AnyEntry>;

/** The most frames or log entries asked for at once. */
export const BATCH = 200;

export class TableApi {
  constructor(
    readonly id: string,
    readonly token: string,
    /** Borrowed eyes, for the routes that read. */
    readonly as?: Eyes,
  ) {}

  get path(): string {
    return `tables/${encodeURIComponent(this.id)}`;
  }

  seeingAs(eyes: Eyes | undefined): TableApi {
    return new TableApi(this.id, this.token, eyes);
  }

  call<T>(route: string, options?: Call): Promise<Answer<T>> {
    return call(this.path + route, { ...options, token: this.token });
  }

  private read<T>(route: string, query: Record<string, number> = {}): Promise<Answer<T>> {
    const pairs = Object.entries({ ...query, as: this.as }).filter(([, value]) => value !== undefined);
    return this.call(route + pairs.map(([name, value], n) => `${n ? '&' : '?'}${name}=${value}`).join(''));
  }

  page = (): Promise<Answer<AnyPage>> => this.read('', { linked: 1 });
  picture = (link: string): Promise<Answer<string>> => this.call(`/${link}`, { read: 'text' });
  log = (before: number, limit: number): Promise<Answer<{ log: AnyEntry[] }>> => this.read('/log', { before, limit });
  hint = (): Promise<Answer<Advice<unknown>>> => this.call('/hint');
  preview = (action: unknown): Promise<Answer<unknown>> => this.call('/preview', { body: { action } });
  record = (): Promise<Answer<Blob>> => this.call('/record', { read: 'blob' });
  save = (): Promise<Answer<Blob>> => this.call('/save', { read: 'blob' });
  luck = (): Promise<Answer<Fortune>> => this.call('/luck');

  delete = (): Promise<Answer<unknown>> => this.call('', { method: 'DELETE' });
  reissue = (seat: number): Promise<Answer<{ token: string }>> => this.call(`/seats/${seat}/link`, { body: {} });
  watchLink = (): Promise<Answer<{ token: string }>> => this.call('/watch', { body: {} });
  setTimer = (seconds: number | null): Promise<Answer<unknown>> =>
    this.call('/timer', { body: { turn_seconds: seconds } });

  handToComputer(seat: number, level: string): Promise<Answer<unknown>> {
    return this.call(`/seats/${seat}/computer`, { body: { level } });
  }

  moveRole(role: string, seat: string): Promise<Answer<unknown>> {
    return this.call(`/roles/${encodeURIComponent(role)}`, { body: { seat } });
  }

  /** Every page that this viewer has had. `progress` sees them as they come, and returns false to stop. */
  async frames(progress?: (sofar: AnyPage[], total: number) => boolean): Promise<Answer<AnyPage[]>> {
    let all: AnyPage[] = [];
    for (;;) {
      const answer = await this.read<Frames<SentPage>>('/replay', {
        from: all.length,
        count: BATCH,
        abridged: 2,
        linked: 1,
      });
      if (!answer.ok) return answer;
      const { frames, total } = answer.value;
      all = [...all];
      for (const frame of frames) all.push(completed(frame, all.at(-1)));
      if (progress?.(all, total) === false || all.length >= total || !frames.length) return accepted(all);
    }
  }
}
