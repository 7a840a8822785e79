import type { Refusal } from '../../../generated/core';
import type { Action, Preview } from '../../../generated/matrix';
import { useSeat } from '../seat.svelte';

/** The pause in typing after which words are sent to be read. */
export const TYPING_MS = 250;

/** What the table makes of an action, asked again whenever the action or the view changes. */
export class Previewed {
  preview: Preview | null = $state.raw(null);
  refusal: Refusal | null = $state.raw(null);

  /** `action` gives null while there is nothing to ask about. */
  constructor(action: () => Action | null, pauseMs = 0) {
    const seat = useSeat();
    const question = $derived(JSON.stringify(action()));
    $effect(() => {
      const asked = JSON.parse(question) as Action | null;
      if (!asked) return void (this.preview = this.refusal = null);
      void seat.view;
      let current = true;
      const timer = setTimeout(async (): Promise<void> => {
        const answer = await seat.preview(asked);
        if (current) [this.preview, this.refusal] = answer.ok ? [answer.value, null] : [null, answer.refusal];
      }, pauseMs);
      return (): void => {
        current = false;
        clearTimeout(timer);
      };
    });
  }
}
