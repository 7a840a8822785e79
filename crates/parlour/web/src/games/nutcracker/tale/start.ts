/** Sets story mode's tables, and goes to them. Each function resolves with why it could not, if it could not. */
import { describe, type Settings } from '../../../api/lobby';
import { load, save } from '../../../api/storage';
import { TableApi } from '../../../api/table';
import type { Side } from '../../../generated/nutcracker';
import { chairsFor, type Casting, type Sitter } from '../../../shell/new/seating';
import { startTable } from '../../../shell/new/start';
import { parseRoute, tableHref } from '../../../shell/route';
import { find, forget } from '../../../shell/savedTables';
import type { Chapter } from './chapters';
import { progress } from './progress.svelte';

export interface Battle {
  scenario: string;
  side: Side;
  opponent: Sitter;
  settings?: Settings;
}

/** It is forgotten with its table. */
const battleKey = (table: string): string => `table:${table}:battle`;

/** What was chosen for the table on this page, if story mode set it. */
export function battleHere(): Battle | null {
  return load<Battle | null>(battleKey(parseRoute(location.hash).path[0]), null);
}

export async function openBattle(
  { scenario, side, opponent, settings }: Battle,
  began?: (id: string) => void,
): Promise<string | undefined> {
  const described = await describe({ scenario });
  if (!described.ok) return described.refusal.message;
  const { roles } = described.value;
  const chairs = chairsFor(
    roles,
    roles.map(({ seat }, place): Casting => {
      const lead = roles.findIndex((role) => role.seat === seat);
      return lead < place ? `with:${lead}` : seat === side ? 'me' : opponent;
    }),
  );
  const answer = await startTable({ scenario, settings }, chairs, true);
  if (!answer.ok) return answer.refusal.message;
  const [id] = parseRoute(answer.value).path;
  save(battleKey(id), { scenario, side, opponent, settings });
  began?.(id);
  location.assign(answer.value);
  return undefined;
}

/** Goes on with this child's unfinished game of a chapter. Otherwise a new one takes the place of her last. */
export async function openChapter({ scenario, side }: Chapter): Promise<string | undefined> {
  const key = `story:table:${progress.child}:${scenario}`;
  const last = find(load(key, ''));
  const page = last && (await new TableApi(last.id, last.tokens[0]).page());
  if (page && !page.ok && page.unanswered) return page.refusal.message;
  if (last && page?.ok && !page.value.result) return void location.assign(tableHref(last.id));
  return openBattle({ scenario, side, opponent: 'computer:gentle' }, (id) => {
    save(key, id);
    if (last) forget(last.id);
  });
}
