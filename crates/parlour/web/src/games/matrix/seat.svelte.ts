/** What every part of the page shares: the table, and what is open on this screen. */
import { createContext } from 'svelte';
import type { Refusal } from '../../generated/core';
import type { Action, Ask, Case, Detail, Offer, Preview, View, Who } from '../../generated/matrix';
import type { Answer, Eyes, Table } from '../table';
import { blankDraft, fromCase, withOffer, type Draft } from './argument/draft';
import { SHARED_FIELDS, sharedName } from './argument/shared';
import { Persisted } from './persisted.svelte';

import { REFEREE } from './words';

export type MatrixTable = Table<View, Action, Detail, Preview>;
export type Tab = 'play' | 'map' | 'dossier' | 'talk' | 'powers';

export class Seat {
  tab: Tab = $state('play');
  /** Whether the map lies beside the column, and is no tab. */
  mapInSight = $state(true);
  /** The id of the card whose sheet is open. */
  card: string | null = $state(null);
  /** Counts the times that something asked for the argument box. */
  summons = $state(0);
  readonly table: MatrixTable;
  /** Whether a referee wants the program's opinion of each argument. It holds for every table in this browser. */
  readonly suggesting = new Persisted('suggesting', () => false);
  readonly #drafts: Persisted<Record<string, Draft>>;

  constructor(table: MatrixTable) {
    this.table = table;
    this.#drafts = this.keep('drafts', () => ({}));
    // A referee who looks through another's eyes is still at the table, and misses nothing.
    const borrowing = new Persisted('borrowing', () => false);
    if (borrowing.value && table.seeingAs === null && table.view.desk) this.keep('seen', () => 0).reset();
    borrowing.value = table.seeingAs !== null;
  }

  get view(): View {
    return this.table.view;
  }

  /** False for a spectator, in a replay and after the end. */
  get acts(): boolean {
    return this.view.me !== null && !this.table.replaying && !this.view.ending;
  }

  /** The player whom the referee is seeing as, and so acting for. */
  get proxy(): Who | null {
    return this.table.seeingAs !== null && this.view.me !== REFEREE ? this.view.me : null;
  }

  keep<T>(name: string, blank: () => T): Persisted<T> {
    return new Persisted(`${this.table.key}:${this.view.me}:${name}`, blank);
  }

  asked<T extends Ask['type']>(type: T, argument?: string): Extract<Ask, { type: T }> | undefined {
    return this.view.asks.find(
      (ask): ask is Extract<Ask, { type: T }> =>
        ask.type === type && (!argument || ('argument' in ask && ask.argument === argument)),
    );
  }

  /** The question that the argument box answers, if it is not the turn's own argument. */
  get occasion(): Extract<Ask, { type: 'revise' | 'conflict' | 'answer' }> | undefined {
    return this.asked('revise') ?? this.asked('conflict') ?? (this.view.may.counter ? this.asked('answer') : undefined);
  }

  /** Each occasion has a draft of its own, so that a conflict does not cost a half-written argument. */
  get draftKey(): string {
    return this.occasion ? `${this.occasion.type} ${this.occasion.argument}` : 'turn';
  }

  get draft(): Draft | undefined {
    return this.#drafts.value[this.draftKey];
  }

  set draft(draft: Draft) {
    this.#drafts.value[this.draftKey] = draft;
  }

  discard(key: string): void {
    Object.keys(SHARED_FIELDS).forEach((field) => this.table.team?.write(sharedName(key, field), ''));
    this.#drafts.value = Object.fromEntries(Object.entries(this.#drafts.value).filter(([other]) => other !== key));
  }

  /** Brings the argument box forward, with a card's offer added or a whole argument in it. */
  compose(start: { offer: Offer } | { whole: Case }): void {
    this.draft = 'offer' in start ? withOffer(this.draft ?? blankDraft(), start.offer) : fromCase(start.whole);
    this.card = null;
    this.tab = 'play';
    this.summons++;
  }

  #onBehalf(action: Action): Action {
    return this.proxy === null ? action : { type: 'for', player: this.proxy, action };
  }

  act(action: Action): Promise<Answer<null>> {
    return this.table.act(this.#onBehalf(action));
  }

  preview(action: Action): Promise<Answer<Preview>> {
    return this.table.preview(this.#onBehalf(action));
  }

  /** The place at the table of the seat that holds a role. */
  eyesOf(role: string): Eyes {
    const seat = this.table.info.seats.findIndex(({ roles }) => roles.includes(role));
    return seat < 0 ? 'public' : seat;
  }
}

export const [useSeat, provideSeat] = createContext<Seat>();

/** One control's tries at an action: whether one is on its way, and why the last was refused. */
export class Attempt {
  busy = $state(false);
  refusal: Refusal | null = $state(null);
  readonly #seat = useSeat();

  async send(action: Action): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      const answer = await this.#seat.act(action);
      this.refusal = answer.ok ? null : answer.refusal;
      return answer.ok;
    } finally {
      this.busy = false;
    }
  }
}
