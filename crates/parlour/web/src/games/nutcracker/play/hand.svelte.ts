/** The player's hand: what is picked up, what is planned, and what the last tap was told. */
import type { Refusal } from '../../../generated/core';
import type { Action, Button, Facing, Preview, Square } from '../../../generated/nutcracker';
import { BOX, KITCHEN, warningOf } from '../scene';
import { orchestra } from '../show/sound.svelte';
import type { BattleTable } from '../table';
import { actionFor, deedsOf, isTroops, picksOf, sourceOf, type Pick } from './picks';
import { whyNot, type Note } from './why';
import { stayingPut } from './wording';

/** An action that is drawn on the board, and waits for a yes. */
export interface Plan {
  action: Action;
  /** What it is, in a sentence, and the words on its button. */
  text: string;
  confirm: string;
  preview: Preview | undefined;
  hinted?: boolean;
  /** A second tap here says yes. */
  at?: Square;
}

export class Hand {
  held: Pick | undefined = $state.raw();
  /** How many of the held stack are to go. */
  count: number = $state(0);
  plan: Plan | undefined = $state.raw();
  note: Note | undefined = $state.raw();
  /** The place last tapped to ask about, or to pick something up from. */
  looked: Square | undefined = $state();
  /** What finishing the go would bring: standing orders' steps, and the odds of the fights. */
  outlook: Preview | undefined = $state.raw();
  sending: boolean = $state(false);
  /** How many previews are on their way. */
  #asking: number = $state(0);
  readonly picks: Pick[];

  readonly #table: BattleTable;
  /** Counts gestures, so that a slow answer to an old one is dropped. */
  #gesture = 0;
  /** Those of a stack that found no room stay in hand. */
  #leftOver: Pick | undefined;

  constructor(table: BattleTable) {
    this.#table = table;
    this.picks = $derived(table.prompt && !table.prompt.throw ? picksOf(table.view) : []);
  }

  /** Whether a tap is still waiting for its answer. */
  get busy(): boolean {
    return this.sending || this.#asking > 0;
  }

  /** Empties the hand for a new view, unless it was a partner who moved. */
  async refresh(): Promise<void> {
    const { view, prompt } = this.#table;
    const before = this.#leftOver ?? (this.sending ? undefined : this.held);
    this.clear();
    this.#leftOver = this.outlook = undefined;
    const rest = this.picks.find(
      ({ kind, from, short }) => kind === before?.kind && from === before.from && short === before.short,
    );
    if (rest?.to.length) this.take(rest);
    if (!prompt || prompt.throw || !view.offers?.finish) return;
    const answer = await this.#table.preview(view.offers.finish.action);
    if (answer.ok && this.#table.view === view) this.outlook = answer.value;
  }

  clear(): void {
    this.#gesture++;
    this.held = this.plan = this.note = this.looked = undefined;
  }

  /** Drops the plan if there is one, and otherwise everything. */
  back(): void {
    const held = this.plan && this.held;
    this.clear();
    this.held = held;
  }

  take(pick: Pick): void {
    this.clear();
    this.held = pick;
    this.count = pick.figures.length;
    if (pick.kind !== 'aim') this.looked = pick.from;
    orchestra.play('pick');
  }

  recount(by: number): void {
    if (!this.held) return;
    if (this.plan) this.back();
    this.count = Math.max(1, Math.min(this.held.figures.length, this.count + by));
  }

  /** Of several things in one place, the `favoured` one is picked up first. */
  async tap(place: Square, favoured: (pick: Pick) => boolean = () => true): Promise<void> {
    if (this.sending || (this.busy && !this.#table.online)) return;
    const { held, plan } = this;
    const { view } = this.#table;
    if (plan?.at === place) return this.send(plan.action);
    if (held?.to.includes(place)) return this.#aim(held, place);

    const here = this.picks.filter(({ from }) => from === place);
    if (held?.from === place) {
      const next = here[here.indexOf(held) + 1];
      if (next) return this.take(next);
      this.clear();
      this.looked = place;
      return;
    }
    if (here[0]) return this.take(here.find(favoured) ?? here[0]);
    const deed = deedsOf(view).find(({ action }) => sourceOf(view, action) === place);
    if (deed) return place === BOX ? this.send(deed.action) : this.consider(deed, place);
    if (held) return this.#aim(held, place);
    this.clear();
    this.looked = place;
    this.note = whyNot(view, place, this.#table.waiting);
  }

  /** A plain move is made at once, since it can be undone. Anything weightier is shown first. */
  async #aim(held: Pick, at: Square): Promise<void> {
    const far = isTroops(held) && !held.to.includes(at) && at !== BOX && at !== KITCHEN;
    const figures = held.figures.slice(0, this.count);
    const action: Action = far ? { type: 'order', order: { to: at }, figures } : actionFor(held, this.count, at);
    const preview = await this.#preview(action);
    if (!preview) return;

    const show = (text: string, confirm: string): void => {
      this.plan = { action, text, confirm, preview, at };
    };
    if (far) return show('They will march there, a little way each turn.', 'March!');
    if (held.kind === 'aim') return show('Here is where the cheese may land.', 'Fire!');
    if (preview.duel && !this.outlook?.duel) return show('That means a duel!', 'Go on!');
    const moved = preview.arrows.map(({ figure }) => figure);
    if (preview.fights.some((f) => [f.figure, ...f.attackers].some((id) => moved.includes(id)))) {
      const onlyShoots = !!held.look?.troop?.range && !preview.fights.some(({ figure }) => moved.includes(figure));
      return onlyShoots
        ? show('They can shoot from there. Here are the chances.', 'Go on!')
        : show('That means a fight. Here are the chances.', 'Charge!');
    }
    const warning = warningOf(this.#table.view, preview);
    if (warning && !this.#table.view.warning) return show(warning.text, 'Go anyway');
    if (action.type === 'move' && action.figures.length < this.count) this.#leftOver = held;
    return this.send(action);
  }

  /** Shows what a button would do, before doing it. */
  async consider({ action, label }: Button, at?: Square): Promise<void> {
    this.clear();
    const preview = await this.#preview(action);
    if (!preview) return;
    const arrows = preview.arrows.length > 0 ? ' The arrows show who moves.' : '';
    const more = stayingPut(this.#table.view.names, this.picks) || arrows;
    const text = more ? `${label} —${more}` : label;
    this.plan = { action, text, confirm: 'Yes, go!', preview, at };
  }

  /** The other ways that the cannon could face for the planned shot, in turn. */
  get facings(): Facing[] {
    const { action, preview } = this.plan ?? {};
    if ((action?.type !== 'fire' && action?.type !== 'fire-from') || !preview?.aim) return [];
    const from = sourceOf(this.#table.view, action);
    const targets = this.picks.flatMap((pick) => (pick.kind === 'aim' && pick.from === from ? pick.targets : []));
    const all = targets.find(({ square }) => square === action.target)?.facings ?? [];
    const now = all.indexOf(preview.aim.facing);
    return [...all.slice(now + 1), ...all.slice(0, now)];
  }

  async swivel(): Promise<void> {
    const { plan } = this;
    if (plan?.action.type !== 'fire' && plan?.action.type !== 'fire-from') return;
    const action = { ...plan.action, facing: this.facings[0] };
    const preview = await this.#preview(action);
    if (preview) this.plan = { ...plan, action, preview };
  }

  async hint(): Promise<void> {
    this.clear();
    const gesture = this.#gesture;
    const advice = await this.#table.hint();
    if (gesture !== this.#gesture) return;
    if (!advice.ok) return this.#refused(advice.refusal);
    const { action, why } = advice.value;
    const answer = await this.#table.preview(action);
    if (gesture !== this.#gesture) return;
    const preview = answer.ok ? answer.value : undefined;
    this.plan = { action, text: why, confirm: 'Do that', preview, hinted: true };
  }

  async send(action: Action): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    const answer = await this.#table.act(action).finally(() => (this.sending = false));
    if (!answer.ok) this.#refused(answer.refusal);
  }

  async undo(): Promise<void> {
    const answer = await this.#table.undo();
    if (!answer.ok) this.#refused(answer.refusal);
  }

  async #preview(action: Action): Promise<Preview | undefined> {
    const gesture = ++this.#gesture;
    this.#asking++;
    if (!this.#table.online) this.note = { text: 'That will be done as soon as the connection is back.' };
    const answer = await this.#table.preview(action);
    this.#asking--;
    if (gesture !== this.#gesture) return undefined;
    this.note = undefined;
    if (answer.ok) return answer.value;
    this.#refused(answer.refusal);
    return undefined;
  }

  #refused({ message, rule }: Refusal): void {
    this.plan = this.#leftOver = undefined;
    this.note = { text: message, rule };
  }
}
