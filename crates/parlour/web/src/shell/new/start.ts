/** Making a table, and putting it among those saved in this browser. */
import { accepted, type Answer } from '../../api/answer';
import { makeTable } from '../../api/lobby';
import { PeopleApi } from '../../api/people';
import { TableApi } from '../../api/table';
import { transport } from '../../api/transport';
import type { NewTable, ScheduleChange } from '../../generated/server';
import { toastRefusal } from '../../ui/attempt.svelte';
import { tableHref } from '../route';
import { keep, tabSeat, type SavedTable } from '../savedTables';
import { computerLevel, type Chair } from './seating';

/** Resolves with the address of the new table's page. */
export async function startTable(
  table: NewTable,
  chairs: Chair[],
  guided = false,
  schedule: ScheduleChange | null = null,
): Promise<Answer<string>> {
  const seats = chairs.map(({ name, roles, sitter }) => ({ name, roles, computer: computerLevel(sitter) }));
  const answer = await makeTable({ ...table, seats });
  if (!answer.ok) return answer;
  const { id, host, watch } = answer.value;
  const tokens: string[] = [];
  const invitations: SavedTable['invitations'] = {};
  answer.value.seats.forEach(({ name, token }, place) => {
    const sitter = chairs.find((chair) => chair.name === name)?.sitter ?? 'link';
    if (!token) return;
    if (sitter === 'link' && !transport.onDevice) invitations[place] = token;
    else tokens.push(token);
    if (sitter === 'me' && !tabSeat.get(id)) tabSeat.set(id, token);
  });
  const opening = Object.keys(invitations).length && !table.controls?.gathering ? 'invite' : undefined;
  keep(id, () => ({ host, watch, tokens, invitations, guided, opening, shared: tokens.length > 1 }));
  if (schedule) await toastRefusal(new PeopleApi(new TableApi(id, host)).setSchedule(schedule));
  return accepted(tableHref(id));
}
