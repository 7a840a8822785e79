/** The new-game form's choices last through a reload. Coming to the page afresh starts afresh. */
import { randomHex } from '../../api/identity';
import { load, save } from '../../api/storage';
import type { Choices } from './plan.svelte';

/** Names this entry of the tab's history. The choices are not put in it, as Safari limits how often it may change. */
function visit(): string {
  if (!history.state?.visit) history.replaceState({ visit: randomHex() }, '');
  return history.state.visit;
}

export function keepChoices(choices: Choices): void {
  save('new-game', { visit: visit(), choices }, 'session');
}

export function keptChoices(): Choices | undefined {
  const kept = load<{ visit: string; choices: Choices } | null>('new-game', null, 'session');
  return kept?.visit === visit() ? kept.choices : undefined;
}
