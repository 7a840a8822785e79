/** The routes for play by post: the turns' deadlines, standing actions and each person's notices. */
import type { People, ScheduleChange, StandingAction } from '../generated/server';
import type { Answer } from './answer';
import { call, type Call } from './http';
import type { TableApi } from './table';

type Changed = Promise<Answer<People>>;

export class PostApi {
  constructor(private readonly table: TableApi) {}

  private call(route: string, options: Call): Changed {
    return call(this.table.path + route, { ...options, token: this.table.token });
  }

  /** Null takes the deadlines away. */
  setSchedule = (body: ScheduleChange | null): Changed =>
    this.call('/schedule', body ? { body } : { method: 'DELETE' });
  setStanding = (standing: StandingAction): Changed => this.call('/standing', { body: { standing } });
  comeBack = (): Changed => this.call('/standing', { body: { back: true } });
  subscribe = (): Changed => this.call('/notices', { body: {} });
  unsubscribe = (): Changed => this.call('/notices', { method: 'DELETE' });
}
