/** The routes for a table's people: its door, members, teams and controls. */
import type {
  Contributions,
  ControlsChange,
  Door,
  Doorway,
  Joined,
  MemberChange,
  NextTable,
  People,
  Said,
} from '../generated/server';
import type { Answer } from './answer';
import { call, type Call } from './http';
import { randomHex } from './identity';
import type { TableApi } from './table';

export const doorway = (code: string): Promise<Answer<Doorway>> => call(`doors/${encodeURIComponent(code)}`);
export const joinAsScreen = (code: string): Promise<Answer<Joined>> => call('screens', { body: { code } });

export function join(code: string, name: string, seat?: number): Promise<Answer<Joined>> {
  return call('join', { body: { code, name, seat } });
}

export interface DraftChange {
  name: string;
  base: string;
  text: string;
  key: string;
}

export interface Dealing {
  afresh?: boolean;
  even?: boolean;
}

type Changed = Promise<Answer<People>>;

export class PeopleApi {
  constructor(readonly table: TableApi) {}

  private call<T>(route: string, options?: Call): Promise<Answer<T>> {
    return call(this.table.path + route, { ...options, token: this.table.token });
  }

  people = (): Changed => this.call('/people');
  setDoor = (body: { door?: Door; new_code?: boolean }): Changed => this.call('/door', { body });
  setMember = (id: number, body: MemberChange): Changed => this.call(`/members/${id}`, { body });
  remove = (id: number): Promise<Answer<unknown>> => this.call(`/members/${id}`, { method: 'DELETE' });
  admitAll = (): Changed => this.call('/admit', { body: {} });
  deal = (body: Dealing = {}): Changed => this.call('/deal', { body });
  dealParts = (): Promise<Answer<unknown>> => this.call('/deal/parts', { body: {} });
  revokeSpectators = (): Promise<Answer<unknown>> => this.call('/watch', { method: 'DELETE' });
  again = (swap: boolean): Promise<Answer<NextTable>> => this.call('/again', { body: { swap, entropy: randomHex() } });

  talk = (text: string, key: string): Changed => this.call('/team/talk', { body: { text, key } });
  draft = (body: DraftChange): Changed => this.call('/team/draft', { body });
  count = (): Changed => this.call('/team/count', { body: {} });

  setControls = (body: ControlsChange): Changed => this.call('/controls', { body });
  judge = (id: number, approve: boolean, note?: string): Changed =>
    this.call(`/held/${id}`, { body: { approve, note } });
  withdraw = (id: number): Changed => this.call(`/held/${id}`, { method: 'DELETE' });
  said = (): Promise<Answer<Said>> => this.call('/said');
  hide = (text: string): Changed => this.call('/hide', { body: { text } });
  contributions = (): Promise<Answer<Contributions>> => this.call('/contributions');
}
