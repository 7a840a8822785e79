import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Action, Effect, Obstacle, Reading } from '../../../generated/matrix';
import { capitalised } from '../../../ui/words';
import { useSeat } from '../seat.svelte';
import { gist, withReading, type Draft } from './draft';
import { TYPING_MS } from './previewed.svelte';

/** Asks what a draft's words mean as they are typed, and keeps its effects in step with the best reading. */
export class Reader {
  readings: Reading[] = $state.raw([]);
  obstacles: Obstacle[] = $state.raw([]);
  /** The words that were last read; null if they could not be. */
  read: string | null = $state(null);
  /** Whether sending was held back, because the words turned out to mean something that was not yet on show. */
  held = $state(false);
  #asked = $state('');
  readonly #words = new SvelteMap<string, string>();
  readonly #seat = useSeat();
  readonly #draft: () => Draft;
  readonly #question: (text: string) => Action;

  /** `question` is the action that the words are for. */
  constructor(draft: () => Draft, question = (text: string): Action => ({ type: 'argue', text })) {
    this.#draft = draft;
    this.#question = question;
    $effect(() => {
      void [draft().text, draft().outcome, this.#seat.view];
      const timer = setTimeout(() => void untrack(() => this.#ask()), TYPING_MS);
      return (): void => clearTimeout(timer);
    });
  }

  /** Whether the table has answered about the words as they stand. */
  get current(): boolean {
    return this.#asked === this.#draft().text;
  }

  /** An effect in words, if it came from a reading, or from the argument that this one follows. */
  wordsOf = (effect: Effect): string | undefined => {
    const [key, { view, occasion }] = [JSON.stringify(effect), this.#seat];
    const cause = view.arguments.find(({ id }) => id === occasion?.argument)?.content;
    const inherited = cause?.effects.find((it) => JSON.stringify(it.effect) === key);
    return this.#words.get(key) ?? (inherited && capitalised(inherited.text));
  };

  /** Whether the draft may be sent: its words are read, and what they mean has been on show. */
  settled = async (): Promise<boolean> => {
    const shown = (): string => JSON.stringify([this.#draft().effects, this.obstacles.map(({ deed }) => deed)]);
    const before = shown();
    if (this.read !== this.#draft().text) await this.#ask();
    this.held = shown() !== before;
    return !this.held;
  };

  async #ask(): Promise<void> {
    const { text } = this.#draft();
    const answer = text.trim() ? await this.#seat.preview(this.#question(text)) : null;
    if (text !== this.#draft().text) return;
    this.#asked = text;
    const preview = answer?.ok ? answer.value : null;
    this.obstacles = preview?.obstacles ?? [];
    // A reading that adds a step is offered with its obstacle, and never taken unasked.
    const detours = this.obstacles.map(({ whole }) => whole && gist(whole.effects));
    this.readings = preview?.readings.filter(({ effects }) => !detours.includes(gist(effects))) ?? [];
    this.held &&= text === this.read;
    this.read = preview ? text : null;
    for (const reading of [...this.readings, ...this.obstacles.flatMap(({ step, whole }) => [step, whole])]) {
      reading?.effects.forEach((effect, index) => this.#words.set(JSON.stringify(effect), reading.words[index] ?? ''));
    }
    if (preview || !answer) Object.assign(this.#draft(), withReading(this.#draft(), this.readings[0]?.effects ?? []));
  }
}
