/** The one thing that the prompter says. */
import type { View } from '../../../generated/nutcracker';
import { capital, who } from '../words';
import type { Hand, Note } from './hand.svelte';
import { isTroops } from './picks';

/** What to do with the pick in hand, and whom it would leave standing. */
export function holdingText({ names }: View, { held, picks, count }: Hand): Note | undefined {
  if (!held) return undefined;
  const label = held.kind === 'stack' ? capital(who(names, held.icon, count)) : held.label;
  let text = `${label}: tap a green square${isTroops(held) ? ', or any far one to march there' : ''}.`;
  if (held.kind === 'aim') text = 'Tap a marked square to aim the cheese.';
  const passed = picks.filter((pick) => !pick.later && pick.kind === 'stack' && !isTroops(pick));
  if (!held.later || passed.length === 0) return { text };
  const stayers = capital(passed.map(({ icon }) => who(names, icon)).join(' and '));
  return { text: `${text} ${stayers} will then stay put.` };
}
