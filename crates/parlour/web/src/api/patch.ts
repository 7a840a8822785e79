/** The part of JSON Patch (RFC 6902) that a host sends. */

export interface Operation {
  op: 'add' | 'remove' | 'replace';
  path: string;
  value?: unknown;
}

type Container = Record<string, unknown>;

/** The document after a patch. The one before is left as it was, and shares all that has not changed. */
export function patched(document: unknown, patch: Operation[]): unknown {
  const root: Container = { '': document };
  const copies = new Set<unknown>();

  function opened(parent: Container, name: string): Container {
    const child = parent[name];
    if (!copies.has(child))
      copies.add((parent[name] = Array.isArray(child) ? [...child] : { ...(child as Container) }));
    return parent[name] as Container;
  }

  for (const { op, path, value } of patch) {
    const names = path.split('/').map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = names.pop() ?? '';
    const parent = names.reduce(opened, root);
    if (Array.isArray(parent)) parent.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(parent, last);
    else parent[last] = value;
  }
  return root[''];
}
