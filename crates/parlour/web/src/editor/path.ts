/** Finding and replacing one value of a draft. Nothing is changed in place, so an old draft is an undo. */

export type Path = (string | number)[];

/** As the server names a value: `characters[3].place`. */
export const pathText = (path: Path): string =>
  path.map((step, n) => (typeof step === 'number' ? `[${step}]` : n ? `.${step}` : step)).join('');

export const parsePath = (text: string): Path =>
  (text.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));

/** Whether `inner` names the value at `outer`, or something within it. */
export const isWithin = (inner: string, outer: string): boolean =>
  inner.startsWith(outer) && /^($|[.[])/.test(inner.slice(outer.length));

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
}

/** `root` with another value at `path`. Undefined removes a key, or an item of a list. */
export function withValue<T>(root: T, [step, ...rest]: Path, value: unknown): T {
  if (step === undefined) return value as T;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === 'number') {
    const list = [...((root ?? []) as unknown[])];
    list.splice(step, 1, ...(inner === undefined ? [] : [inner]));
    return list as T;
  }
  const entries = Object.entries({ ...root, [step]: inner });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined)) as T;
}
