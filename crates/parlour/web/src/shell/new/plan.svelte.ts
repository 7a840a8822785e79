/** The new-game form's state. The server says which roles its settings and players lead to. */
import type { Answer, Refused } from '../../api/answer';
import { serverNow } from '../../api/http';
import { describe, type Settings } from '../../api/lobby';
import type { Door, NewTable, PrivateTalk, ScenarioEntry } from '../../generated/server';
import { NO_RHYTHM, scheduleFor } from '../post/times';
import { chairsFor, usualCasting, type Casting } from './seating';
import { startTable } from './start';

/** All that is chosen on the form. */
// prettier-ignore
const CHOICES = [
  'settings', 'count', 'names', 'casting', 'apart', 'realDice', 'turnSeconds', 'rhythm', 'described', 'door', 'teams',
  'privateTalk',
] as const;
export type Choices = Pick<Plan, (typeof CHOICES)[number]>;

export class Plan {
  settings = $state<Settings>({});
  /** The number of players, where it may be chosen. */
  count = $state<number | undefined>();
  /** What was typed for each player, in order. */
  names = $state<string[]>([]);
  casting = $state<Casting[]>([]);
  /** By usual seat, whether its roles are shown one by one. */
  apart = $state<Record<string, boolean>>({});
  realDice = $state(false);
  turnSeconds = $state<number | null>(null);
  rhythm = $state.raw(NO_RHYTHM);
  door = $state<Door>('open');
  /** Whether play waits while people gather in teams. */
  teams = $state(false);
  privateTalk = $state<PrivateTalk>('kept');
  described: ScenarioEntry;
  refusal = $state.raw<Refused | null>(null);
  private asked = 0;

  constructor(
    private readonly source: Pick<NewTable, 'scenario' | 'text'>,
    /** The scenario with none of its settings changed. */
    readonly usual: ScenarioEntry,
    settings: Settings,
    level?: string | null,
  ) {
    this.described = $state.raw(usual);
    this.casting = usualCasting(usual, level);
    this.count = usual.about.players?.usual;
    this.settings = settings;
  }

  get choices(): Choices {
    return Object.fromEntries(CHOICES.map((name) => [name, this[name]])) as Choices;
  }

  get error(): string | null {
    return this.refusal?.message ?? null;
  }

  /** Why the value at a path such as `players[1]` is refused. */
  errorAt(path: string): string | undefined {
    return this.refusal?.problems?.find((problem) => problem.path === path)?.message;
  }

  /** The places of the roles that are players with names. */
  get players(): number[] {
    const { roles, about } = this.described;
    return about.players ? roles.flatMap((role, place) => (role.referee ? [] : [place])) : [];
  }

  /** Whether anyone will come in from another device. */
  get invites(): boolean {
    return this.casting.includes('link');
  }

  /** Asks the server about the present settings and number of players, and keeps what seating still fits. */
  async refresh(): Promise<void> {
    const asked = ++this.asked;
    const answer = await describe({ ...this.source, settings: $state.snapshot(this.settings), players: this.count });
    if (asked !== this.asked) return;
    this.refusal = answer.ok ? null : answer.refusal;
    if (!answer.ok) return;
    const before = this.described.roles;
    const fits = (place: number): boolean => before[place]?.id === answer.value.roles[place].id;
    this.casting = usualCasting(answer.value).map((usual, place) =>
      fits(0) && fits(place) ? this.casting[place] : usual,
    );
    this.described = answer.value;
  }

  /** Resolves with the address of the new table's page. */
  async begin(): Promise<Answer<string>> {
    await this.refresh();
    const names = this.players.map((place, n) => this.names[n]?.trim() || this.described.roles[place].seat);
    const named = this.players.some((_, n) => this.names[n]?.trim());
    const choice = { ...this.source, settings: $state.snapshot(this.settings), players: named ? names : this.count };
    const final = await describe(choice);
    if (!final.ok) return final;
    const controls = { gathering: this.teams, private_talk: this.privateTalk };
    const table = {
      ...choice,
      ...(this.invites && { door: this.door, controls }),
      real_dice: this.realDice,
      turn_seconds: this.turnSeconds,
    };
    const schedule = this.invites ? scheduleFor(this.rhythm, serverNow()) : null;
    return startTable(table, chairsFor(final.value.roles, this.casting), false, schedule);
  }
}
