/** What befell each argument before its last form, found by comparing each page of a replay with the one before. */
import type { Content, View } from '../../../generated/matrix';
import { FATES } from '../words';

const effectsOf = ({ effects }: Content): string => effects.map(({ text }) => text).join('; ') || 'none';

function revision(then: Content, now: Content): string | false {
  if (now.stage === 'returned' && then.stage !== 'returned') {
    return `Sent back${now.note ? ` (“${now.note}”)` : ''}. It then read: “${then.text}”`;
  }
  if (now.rolls.length < then.rolls.length || (then.fate && then.rolls.length > 0 && now.stage !== 'settled')) {
    const dice = then.rolls.map(({ faces }) => faces.join(' and ')).join('; ');
    const how = [then.odds?.label, then.fate && FATES[then.fate].toLowerCase()].filter(Boolean).join(', ');
    return `A throw of ${dice}${how && ` (${how})`} was taken back.`;
  }
  const amended = now.amended && now.text === then.text && effectsOf(now) !== effectsOf(then);
  return amended && `Amended. Its effects had been: ${effectsOf(then)}.`;
}

/** The send-backs, amendments and retaken throws of each argument, in order, by its id. */
export function revisionsOf(views: Pick<View, 'arguments'>[]): Map<string, string[]> {
  const [last, revisions] = [new Map<string, Content>(), new Map<string, string[]>()];
  for (const { id, content } of views.flatMap((view) => view.arguments)) {
    if (!content) continue;
    const then = last.get(id);
    const note = then && revision(then, content);
    if (note) revisions.set(id, [...(revisions.get(id) ?? []), note]);
    last.set(id, content);
  }
  return revisions;
}
