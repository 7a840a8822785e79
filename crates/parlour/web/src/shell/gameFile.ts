/** A game as a file: saved in the middle, or recorded at the end. */
import { accepted, refused, type Answer } from '../api/answer';
import { openRecord } from '../api/lobby';
import { TableApi } from '../api/table';
import { download } from '../ui/download';
import { toast } from '../ui/messages.svelte';
import { tableHref } from './route';
import { keep, type SavedTable } from './savedTables';

/** Only the offline edition allows this, and only for a table's host. */
export async function saveGame({ id, title, host = '' }: SavedTable): Promise<void> {
  const answer = await new TableApi(id, host).save();
  if (!answer.ok) return toast(answer.refusal.message);
  const day = new Date().toLocaleDateString('sv');
  download(`${title || 'Parlour'} ${day}.json`, answer.value, 'application/json');
  keep(id, () => ({ filedAt: Date.now() }));
}

/** Makes a table from a file, with all its people's seats on this device. Resolves with its page's address. */
export async function openGame(file: Blob): Promise<Answer<string>> {
  const answer = await openRecord(file);
  // Which key of which step is at fault is of no use to a player.
  if (!answer.ok && /^record\.(?!format$)/.test(answer.refusal.field ?? '')) {
    return refused({ error: 'It has been damaged or changed since it was saved.', kind: 'malformed' });
  }
  if (!answer.ok) return answer;
  const { id, host, watch, seats, brought_in, warnings } = answer.value;
  const tokens = seats.flatMap(({ token }) => token ?? []);
  const opening = brought_in ? undefined : 'replay';
  keep(id, () => ({ host, watch, tokens, warnings, shared: tokens.length > 1, opening }));
  return accepted(tableHref(id));
}
