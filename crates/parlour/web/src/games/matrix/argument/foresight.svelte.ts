import type { Action } from '../../../generated/matrix';
import { useSeat } from '../seat.svelte';

const PAUSE_MS = 250;

/** Asks, as an argument is written, whether it would be refused and what it would give away. */
export class Foresight {
  warnings: string[] = $state([]);
  obstacle: string | null = $state(null);

  /** `action` gives null while there is nothing to ask about. */
  constructor(action: () => Action | null) {
    const seat = useSeat();
    const question = $derived(JSON.stringify(action()));
    $effect(() => {
      const asked = JSON.parse(question) as Action | null;
      void seat.view;
      let current = true;
      const timer = setTimeout(async (): Promise<void> => {
        const answer = asked && (await seat.preview(asked));
        if (!current) return;
        this.obstacle = answer && !answer.ok && answer.refusal.kind === 'illegal' ? answer.refusal.message : null;
        this.warnings = (answer?.ok && answer.value?.warnings) || [];
      }, PAUSE_MS);
      return (): void => {
        current = false;
        clearTimeout(timer);
      };
    });
  }
}
