/** Keeps the hint for the present position, and says where the hand should point. */
import type { Action, Square } from '../../../generated/nutcracker';
import type { Hand } from '../play/hand.svelte';
import type { Pick } from '../play/picks';
import { BOX } from '../scene';
import type { BattleTable } from '../table';
import { endangers, moodOf } from './odds';
import { isMarch, stepOf, type Step } from './step';

function isSame(a: Pick | undefined, b: Pick): boolean {
  return a?.kind === b.kind && a.from === b.from && a.figures[0] === b.figures[0];
}

export class Guide {
  #hint: Action | undefined = $state.raw();
  #asked = 0;
  readonly #table: BattleTable;
  readonly #hand: Hand;
  readonly step: Step | undefined;

  constructor(table: BattleTable, hand: Hand) {
    this.#table = table;
    this.#hand = hand;
    this.step = $derived(this.#hint && stepOf(table.view, hand.picks, this.#hint));
  }

  /** What the bugle sends, if there are troops to move. */
  get march(): Action | undefined {
    return this.#hint && isMarch(this.#hand.picks, this.#hint) ? this.#hint : undefined;
  }

  /** Whether what is in hand is what the hint would move. A child with her own idea is left to it. */
  get following(): boolean {
    return this.step?.kind === 'go' && isSame(this.#hand.held, this.step.pick);
  }

  /** Whether the plan that waits for a yes is the hint's own. */
  get approves(): boolean {
    return this.step?.kind === 'go' && this.following && this.#hand.plan?.at === this.step.to;
  }

  /** Whether the hand should point at No: the plan is her own, and a poor fight, a risk to Clara or a long march. */
  get warns(): boolean {
    const { view } = this.#table;
    const { action, preview } = this.#hand.plan ?? {};
    if (!preview || this.approves) return false;
    return action?.type === 'order' || endangers(view, preview) || moodOf(view, preview) === 'worried';
  }

  /** The square to tap next, unless it is a button. */
  get place(): Square | undefined {
    const { step } = this;
    if (this.#hand.plan) return undefined;
    if (this.#hand.held) return step?.kind === 'go' && this.following ? step.to : undefined;
    if (step?.kind === 'go') return step.pick.from;
    return step?.kind === 'press' && step.action.type === 'open-box' ? BOX : undefined;
  }

  /** Call whenever the position or the question changes. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    this.#hint = undefined;
    if (!this.#table.prompt || this.#table.prompt.throw) return;
    const advice = await this.#table.hint();
    if (advice.ok && asked === this.#asked) this.#hint = advice.value.action;
  }

  /** A tap on the hinted square picks up just those whom the hint would move. */
  async tap(place: Square): Promise<void> {
    const [step, hand, held] = [this.step, this.#hand, this.#hand.held];
    if (step?.kind !== 'go') return hand.tap(place);
    await hand.tap(place, (pick) => isSame(pick, step.pick));
    if (!held && this.following) hand.count = step.count;
  }
}
