import { untrack } from 'svelte';
import { keepingCaret } from '../../../ui/caret';
import type { Team } from '../../table';
import { sharedName, type Field } from './shared';

/**
 * Keeps some fields in step with the team's for as long as the calling component lives. The team's copy comes first,
 * unless this member `seeds` it.
 */
export function share<T>(
  team: Team,
  key: string,
  fields: Record<string, Field<T>>,
  owner: () => T | undefined,
  seeds = false,
): void {
  for (const [field, { read, write }] of Object.entries(fields)) {
    const name = sharedName(key, field);
    /** Each side as it last was. */
    let last = seeds ? { mine: '', ours: '' } : undefined;
    $effect.pre(() => {
      const own = owner();
      if (!own) return;
      const [mine, ours] = [read(own), team.draft(name)];
      untrack(() => {
        if (last && mine !== last.mine) team.write(name, mine);
        else if (ours !== last?.ours && ours !== mine) keepingCaret(() => write(own, ours));
        last = { mine: read(own), ours: team.draft(name) };
      });
    });
  }
}
