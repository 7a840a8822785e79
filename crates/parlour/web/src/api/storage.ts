/** This browser's memory, as JSON. What cannot be stored (storage is off or full) lasts until the page closes. */

/** `local` outlives the tab; `session` belongs to one tab. */
type Area = 'local' | 'session';

const unstored = new Map<string, string>();

/** Servers under different paths of one origin keep apart. */
export function fullKey(key: string): string {
  return `parlour:${location.pathname.replace(/[^/]*$/, '')}:${key}`;
}

export function load<T>(key: string, fallback: T, area: Area = 'local'): T {
  try {
    const text = unstored.get(`${area}:${key}`) ?? globalThis[`${area}Storage`].getItem(fullKey(key));
    return JSON.parse(text ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** Saving null removes the key. Returns whether the value will outlast the page. */
export function save(key: string, value: unknown, area: Area = 'local'): boolean {
  const text = JSON.stringify(value ?? null);
  try {
    if (value == null) globalThis[`${area}Storage`].removeItem(fullKey(key));
    else globalThis[`${area}Storage`].setItem(fullKey(key), text);
    unstored.delete(`${area}:${key}`);
    return true;
  } catch {
    unstored.set(`${area}:${key}`, text);
    return false;
  }
}

/** Whether the value last saved under a key will outlast the page. */
export function isStored(key: string): boolean {
  return !unstored.has(`local:${key}`);
}

/** Removes every lasting key that contains `part`. */
export function removeAll(part: string): void {
  const prefix = fullKey('');
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key.includes(part));
    keys.forEach((key) => localStorage.removeItem(key));
  } catch {
    // Storage is off, so it holds nothing.
  }
}
