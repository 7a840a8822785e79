/** The Lab form's state. */
import { describe } from '../../api/lobby';
import { games } from '../../games';
import type { Setting } from '../../generated/core';
import type { NewStudy } from '../../generated/lab';
import type { ScenarioEntry } from '../../generated/server';
import { Plan } from '../../shell/new/plan.svelte';
import { capitalised } from '../../ui/words';

/** A scenario that may be studied. */
export interface Subject {
  source: Pick<NewStudy, 'scenario' | 'text'>;
  entry: ScenarioEntry;
}

/** Something that a sweep can vary: a setting, or a side's computer player. */
export type Variable = Pick<Setting, 'name' | 'label' | 'choices' | 'range'>;

/** Numbers round a setting's present one, and the words that it takes. */
function suggestions({ choices, range }: Variable, present: unknown): string[] {
  const words = choices.map((choice) => choice.value);
  if (!range) return words;
  const middle = typeof present === 'number' ? present : 30;
  const step = Math.max(1, Math.round(middle / 3));
  const numbers = [0, -1, 1, 2].map((n) => middle + n * step).filter((n) => n >= range[0] && n <= range[1]);
  return numbers.slice(0, 3).map(String);
}

export class Design {
  /** Holds the settings, for the house-rules form that the new-game page also uses. */
  readonly plan: Plan;
  /** The sides whose computer player may be chosen. */
  readonly sides: string[];
  readonly variables: Variable[];
  levels = $state<Record<string, string>>({});
  /** The name of the variable that is swept; empty for none. */
  swept = $state('');
  values = $state<string[]>([]);
  sweepError = $state<string>();
  games = $state(1000);
  seed = $state<number | null>(1);

  constructor(
    readonly subject: Subject,
    earlier: Partial<NewStudy> = {},
  ) {
    const { game, about, roles, settings } = subject.entry;
    this.plan = new Plan(subject.source, subject.entry, earlier.settings ?? {});
    const teams = roles.map((role) => role.team).filter((team, n, all) => all.indexOf(team) === n);
    this.sides = about.players || about.levels.length < 2 ? [] : teams.sort();
    const usual = games.get(game)?.lab?.level ?? about.levels[0]?.value;
    this.levels = Object.fromEntries(this.sides.map((side) => [side, earlier.levels?.[side] ?? usual]));
    const players = this.sides.map((name) => ({ name, label: `Who plays the ${capitalised(name)}`, range: null }));
    this.variables = [...settings, ...players.map((player) => ({ ...player, choices: about.levels }))];
    this.swept = earlier.sweeps?.[0]?.name ?? '';
    this.values = earlier.sweeps?.[0]?.values ?? [];
    this.games = earlier.games ?? 1000;
    this.seed = earlier.seed ?? 1;
  }

  get variable(): Variable | undefined {
    return this.variables.find(({ name }) => name === this.swept);
  }

  sweep(name: string): void {
    [this.swept, this.sweepError] = [name, undefined];
    const present = this.plan.settings[name] ?? this.subject.entry.values[name];
    this.values = this.variable ? suggestions(this.variable, present) : [];
  }

  /** Whether the scenario takes every setting, swept ones included. If not, `plan` or `sweepError` says why. */
  async check(): Promise<boolean> {
    const { source, entry } = this.subject;
    const values = entry.settings.some(({ name }) => name === this.swept) ? this.values : [];
    const tries = values.map((value) =>
      describe({ ...source, settings: { ...this.plan.settings, [this.swept]: value } }),
    );
    const [answers] = await Promise.all([Promise.all(tries), this.plan.refresh()]);
    const refusal = answers.flatMap((answer) => (answer.ok || !answer.refusal.problems ? [] : answer.refusal))[0];
    this.sweepError = this.plan.refusal ? undefined : refusal?.message;
    return !this.plan.refusal?.problems && !this.sweepError;
  }

  get request(): NewStudy {
    const sweeps = this.swept ? [{ name: this.swept, values: this.values }] : [];
    const { levels, games, seed } = this;
    return $state.snapshot({ ...this.subject.source, settings: this.plan.settings, levels, sweeps, games, seed });
  }
}
