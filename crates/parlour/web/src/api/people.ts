/** The routes for a table's people: its door, members, teams and controls, and their deadlines and notices. */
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
  ScheduleChange,
  StandingAction,
} from '../generated/server';
import type { Answer } from './answer';
import { call } from './http';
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

  people = (): Changed => this.table.call('/people');
  setDoor = (body: { door?: Door; new_code?: boolean }): Changed => this.table.call('/door', { body });
  setMember = (id: number, body: MemberChange): Changed => this.table.call(`/members/${id}`, { body });
  remove = (id: number): Promise<Answer<unknown>> => this.table.call(`/members/${id}`, { method: 'DELETE' });
  admitAll = (): Changed => this.table.call('/admit', { body: {} });
  deal = (body: Dealing = {}): Changed => this.table.call('/deal', { body });
  dealParts = (): Promise<Answer<unknown>> => this.table.call('/deal/parts', { body: {} });
  revokeSpectators = (): Promise<Answer<unknown>> => this.table.call('/watch', { method: 'DELETE' });
  again = (swap: boolean): Promise<Answer<NextTable>> =>
    this.table.call('/again', { body: { swap, entropy: randomHex() } });

  talk = (text: string, key: string): Changed => this.table.call('/team/talk', { body: { text, key } });
  draft = (body: DraftChange): Changed => this.table.call('/team/draft', { body });
  count = (): Changed => this.table.call('/team/count', { body: {} });

  setControls = (body: ControlsChange): Changed => this.table.call('/controls', { body });
  judge = (id: number, approve: boolean, note?: string): Changed =>
    this.table.call(`/held/${id}`, { body: { approve, note } });
  withdraw = (id: number): Changed => this.table.call(`/held/${id}`, { method: 'DELETE' });
  said = (): Promise<Answer<Said>> => this.table.call('/said');
  hide = (text: string): Changed => this.table.call('/hide', { body: { text } });
  contributions = (): Promise<Answer<Contributions>> => this.table.call('/contributions');

  /** Null takes the deadlines away. */
  setSchedule = (body: ScheduleChange | null): Changed =>
    this.table.call('/schedule', body ? { body } : { method: 'DELETE' });
  setStanding = (standing: StandingAction): Changed => this.table.call('/standing', { body: { standing } });
  comeBack = (): Changed => this.table.call('/standing', { body: { back: true } });
  subscribe = (): Changed => this.table.call('/notices', { body: {} });
  unsubscribe = (): Changed => this.table.call('/notices', { method: 'DELETE' });
}
