/** A push leaves out the items of a long list that have not changed. */
import type { AnyPage } from './table';

type Lists = Record<string, { id: unknown }[]>;

/** The whole of `page`, given the whole page that came before it on the same connection. */
export function completed(page: AnyPage, before?: AnyPage): AnyPage {
  const { abridged, ...rest } = page;
  if (!abridged || !before) return page;
  const view = { ...(page.view as Lists) };
  for (const name of abridged) {
    const changed = new Map(view[name].map((item) => [item.id, item]));
    view[name] = (before.view as Lists)[name].map((item) => changed.get(item.id) ?? item);
  }
  return { ...rest, view };
}
