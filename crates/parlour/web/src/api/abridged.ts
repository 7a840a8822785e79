/** A push or a replay leaves out the parts of a view that have not changed. */
import type { LogEntry, Page } from '../generated/core';
import { patched, type Operation } from './patch';

type AnyPage = Page<unknown, LogEntry<unknown>>;
export type SentPage = AnyPage & { patch?: Operation[] };
type Fields = Record<string, unknown>;
type Item = { id: unknown };

function merged(before: Item[], changed: Item[]): Item[] {
  const byId = new Map(changed.map((item) => [item.id, item]));
  return before.map((item) => byId.get(item.id) ?? item);
}

/** The whole of `page`, given the whole of the page before it. */
export function completed(page: SentPage, before?: AnyPage): AnyPage {
  const { abridged, patch, ...rest } = page;
  if (patch) return { ...rest, view: patched(before?.view, patch) };
  if (!abridged || !before) return page;
  const view = { ...(page.view as Fields) };
  for (const name of abridged) {
    const [then, now] = [(before.view as Fields)[name], view[name]];
    view[name] = Array.isArray(now) ? merged(then as Item[], now) : then;
  }
  return { ...rest, view };
}
