import type { Reading } from '../../../generated/matrix';
import { useSeat } from '../seat.svelte';

/** The readings of an argument that has been made, as this seat may amend it. `argument` gives null while it may not. */
export class Amendments {
  readings: Reading[] = $state.raw([]);

  constructor(argument: () => string | null) {
    const seat = useSeat();
    const id = $derived(argument());
    $effect(() => {
      void seat.view;
      let current = true;
      if (id === null) this.readings = [];
      else {
        void seat.preview({ type: 'amend', argument: id, effects: [] }).then((answer) => {
          if (current) this.readings = (answer.ok && answer.value?.readings) || [];
        });
      }
      return (): void => void (current = false);
    });
  }
}
