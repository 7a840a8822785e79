/** Pages are named in the fragment, `#/page/part?query`, which a browser never sends to a server. */
import type { Settings } from '../api/lobby';
import { load, save } from '../api/storage';

/** What every page is given. `#/new/dresden?x=1` is the page `new` with the path `['dresden']`. */
export interface Route {
  page: string;
  path: string[];
  query: URLSearchParams;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function parseRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [page = '', ...rest] = path.split('/').filter(Boolean).map(decode);
  return { page, path: rest, query: new URLSearchParams(query) };
}

/** An invitation or a host's link, less any punctuation or space that a chat program took for part of it. */
export function parseLink(hash: string): { kind: 'join' | 'host'; id: string; token: string } | null {
  const { page: kind, path } = parseRoute(hash);
  const token = /^[a-z\d]+/i.exec(path[1] ?? '')?.[0];
  return (kind === 'join' || kind === 'host') && token ? { kind, id: path[0], token } : null;
}

export function tableHref(id: string): string {
  return `#/table/${encodeURIComponent(id)}`;
}

/**
 * The new-game page for a named scenario or, with null, for the text last given to `offerScenario`.
 * `level` is that of any computer that is seated at first.
 */
export function newGameHref(scenario: string | null, settings?: Settings, level?: string): string {
  const pairs = String(
    new URLSearchParams({ ...(settings && { settings: JSON.stringify(settings) }), ...(level && { level }) }),
  );
  const query = pairs && `?${pairs}`;
  return `#/new${scenario === null ? '' : `/${encodeURIComponent(scenario)}`}${query}`;
}

/** Opens the new-game page for a scenario file's text. */
export function offerScenario(text: string, settings?: Settings): void {
  save('offered-scenario', text, 'session');
  location.hash = newGameHref(null, settings);
}

export function offeredScenario(): string | null {
  return load<string | null>('offered-scenario', null, 'session');
}
