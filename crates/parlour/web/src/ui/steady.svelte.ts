/** For what is quick to work out and slow to draw. */

function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([name, it]) => name in b && alike(it, Reflect.get(b, name)))
  );
}

/** Follows plain data, but stays the same object until its contents differ, so that nothing made from it is made again. */
export function steady<T>(read: () => T): () => T {
  let last: T;
  const value = $derived.by(() => {
    const now = read();
    return alike(now, last) ? last : (last = now);
  });
  return () => value;
}
