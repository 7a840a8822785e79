/** Where one of this browser's games stands. */
import type { Answer } from '../../api/answer';
import { TableApi, type AnyPage } from '../../api/table';
import { seatTitle } from '../../ui/words';
import type { SavedTable } from '../savedTables';

export interface Standing {
  state: 'yours' | 'waiting' | 'over' | 'shut' | 'gone';
  text: string;
  /** The seats played here. */
  seats: string;
  /** The host was not reached. */
  unanswered?: true;
}

/** It quotes no prompt, and no wait that only one of several seats knows of: others may be looking. */
function standingOf(answers: Answer<AnyPage>[]): Standing {
  const pages = answers.flatMap((answer) => (answer.ok ? [answer.value] : []));
  const names = (some: AnyPage[]): string =>
    some
      .flatMap(({ table }) => (table?.you == null ? [] : [seatTitle(table.seats[table.you], table.roles)]))
      .join(' · ');
  const seats = names(pages);
  const asked = pages.filter((page) => page.prompt);
  const [first] = answers;
  if (first?.ok === false && first.missing) return { state: 'gone', text: 'It has been cleared away.', seats };
  if (!pages.length && first?.ok === false)
    return { state: 'shut', text: first.refusal.message, seats, unanswered: first.unanswered };
  if (!pages.length) return { state: 'shut', text: 'Its link no longer works.', seats };
  if (pages[0].result) return { state: 'over', text: pages[0].result.text, seats };
  if (asked.length)
    return { state: 'yours', text: pages.length > 1 ? `Your turn: ${names(asked)}` : 'Your turn', seats };
  return { state: 'waiting', text: (pages.length === 1 && pages[0].waiting) || 'Waiting for the others.', seats };
}

export async function fetchStanding({ id, tokens, host, watch }: SavedTable): Promise<Standing> {
  const ask = (token: string): Promise<Answer<AnyPage>> => new TableApi(id, token).page();
  const answers = await Promise.all(tokens.map(ask));
  const onlooker = host ?? watch;
  return standingOf(onlooker && !answers.some((answer) => answer.ok) ? [await ask(onlooker)] : answers);
}
