/** One study on the server, followed until it is over. The tab remembers it, so Back from a game finds it again. */
import type { Answer } from '../api/answer';
import { call } from '../api/http';
import { load, save } from '../api/storage';
import type { NewStudy, Progress, StudyGame } from '../generated/lab';
import type { MadeTable } from '../generated/server';
import { tableHref } from '../shell/route';
import { keep } from '../shell/savedTables';

const POLL_MS = 400;
const RETRY_MS = 3000;

interface Remembered {
  id: string;
  asked: NewStudy;
  variant?: number;
}

export function lastStudy(): Remembered | null {
  return load<Remembered | null>('lab-study', null, 'session');
}

export class Study {
  progress = $state.raw<Progress | null>(null);
  error = $state<string | null>(null);
  /** The game that is being played again to be watched. */
  opening = $state<number | null>(null);
  /** The variant that is being looked into. */
  variant = $state(0);
  private followed = true;

  constructor(
    readonly id: string,
    readonly asked: NewStudy,
    variant = 0,
  ) {
    this.choose(variant);
    void this.follow();
  }

  /** Resolves with the study, or with why it was refused. */
  static async start(asked: NewStudy): Promise<Study | string> {
    const answer = await call<Progress>('studies', { body: asked });
    if (!answer.ok) return answer.refusal.message;
    return new Study(answer.value.id, asked);
  }

  get running(): boolean {
    return this.followed && !this.progress?.over;
  }

  choose(variant: number): void {
    this.variant = variant;
    save('lab-study', { id: this.id, asked: this.asked, variant }, 'session');
  }

  async stop(): Promise<void> {
    const answer = await this.call<Progress>('/stop', {});
    if (!answer.ok) this.error = answer.refusal.message;
  }

  /** Stops following. The server stops a study that nobody follows. */
  leave(): void {
    this.followed = false;
  }

  async watch(game: number): Promise<void> {
    if (this.opening !== null) return;
    this.opening = game;
    const answer = await this.call<MadeTable>('/watch', { variant: this.variant, game } satisfies StudyGame);
    this.opening = null;
    if (!answer.ok) return void (this.error = answer.refusal.message);
    const { id, host, watch } = answer.value;
    keep(id, () => ({ host, watch, opening: 'replay' }));
    if (this.followed) location.assign(tableHref(id));
  }

  csv(): Promise<Answer<string>> {
    return call(`studies/${this.id}/csv`, { read: 'text' });
  }

  private call<T>(route: string, body?: unknown): Promise<Answer<T>> {
    return call(`studies/${this.id}${route}`, { body });
  }

  private async follow(): Promise<void> {
    while (this.running) {
      const answer = await this.call<Progress>('');
      if (answer.ok) {
        this.progress = answer.value;
        this.error = answer.value.error;
      } else if (answer.refusal.kind === 'untimely') {
        this.error = answer.refusal.message;
      } else {
        this.error = `${answer.refusal.message} Run it again: the same seed gives the same result.`;
        this.progress &&= { ...this.progress, over: true };
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, answer.ok ? POLL_MS : RETRY_MS));
    }
  }
}
