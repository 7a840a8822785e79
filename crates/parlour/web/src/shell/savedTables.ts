/** The games that this browser can open, with their tokens. */
import { TableApi } from '../api/table';
import { isStored, load, removeAll, save } from '../api/storage';

export interface SavedTable {
  id: string;
  /** Empty until the table has been opened. */
  title: string;
  game: string;
  openedAt: number;
  /** The tokens played on this device. One that came by link may turn out to be a spectator's. */
  tokens: string[];
  host?: string;
  watch?: string;
  /** The token, among them, with which this browser last came in by the code. */
  member?: string;
  /** That code. */
  code?: string;
  /** Tokens for other people, by seat. */
  invitations: Record<number, string>;
  /** The new token of a seat that was given up from this device. */
  handedOn?: string;
  /** Whether its seats were meant to share this device, which may then change seat unasked. */
  shared?: boolean;
  guided?: boolean;
  /** When it was last saved to a file. */
  filedAt?: number;
  /** What is doubtful about the record that it was made from. */
  warnings?: string[];
  /** What to do on the first opening. */
  opening?: 'invite' | 'replay';
}

function all(): SavedTable[] {
  const stored = load<unknown>('tables', []);
  return Array.isArray(stored) ? stored.filter((saved) => saved?.invitations && Array.isArray(saved.tokens)) : [];
}

/** Most recently opened first. */
export function savedTables(): SavedTable[] {
  return all().sort((a, b) => b.openedAt - a.openedAt);
}

export function find(id: string): SavedTable | undefined {
  return all().find((saved) => saved.id === id);
}

/** Changes what is kept of a table, starting from what is stored now, since another tab may have changed it. */
export function keep(id: string, change: (saved: SavedTable) => Partial<SavedTable>): SavedTable {
  const before = find(id) ?? { id, title: '', game: '', openedAt: Date.now(), tokens: [], invitations: {} };
  const after = { ...before, ...change(before) };
  save('tables', [after, ...all().filter((saved) => saved.id !== id)]);
  return after;
}

/** Drops a table's tokens, and anything else stored under its viewers' keys, such as drafts. */
export function forget(id: string): void {
  const others = all().filter((saved) => saved.id !== id);
  save('tables', others);
  removeAll(`table:${id}:`);
}

/** The token that this tab is showing. Two tabs may show two seats. */
export const tabSeat = {
  get: (id: string): string | null => load<string | null>(`seat:${id}`, null, 'session'),
  set: (id: string, token: string | null): boolean => save(`seat:${id}`, token, 'session'),
};

/** Takes in the token from a link. A host's replaces another only if it works, so a stale link loses nothing. */
export async function acceptLink(id: string, token: string, kind: 'join' | 'host'): Promise<void> {
  if (kind === 'host' && find(id)?.host && !(await new TableApi(id, token).page()).ok) return;
  keep(id, (saved) => (kind === 'host' ? { host: token } : { tokens: [...new Set([...saved.tokens, token])] }));
  if (kind === 'join') tabSeat.set(id, token);
}

/** A query that carries a table's tokens, if this browser could not store them. Otherwise it is empty. */
export function unstoredKeys({ host, tokens, shared, guided }: SavedTable): string {
  if (isStored('tables')) return '';
  const query = new URLSearchParams(tokens.map((token) => ['seat', token]));
  if (host) query.set('host', host);
  if (shared) query.set('shared', '1');
  if (guided) query.set('guided', '1');
  return `?${query}`;
}

/** Takes in what `unstoredKeys` put in an address. What this browser has stored comes first. */
export function acceptKeys(id: string, query: URLSearchParams): void {
  if (!query.has('seat') && !query.has('host')) return;
  keep(id, (saved) => ({
    tokens: [...new Set([...saved.tokens, ...query.getAll('seat')])],
    host: saved.host ?? query.get('host') ?? undefined,
    shared: saved.shared ?? query.has('shared'),
    guided: saved.guided ?? query.has('guided'),
  }));
}
