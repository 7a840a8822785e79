import type { Settings } from '../../api/lobby';

/** The settings in a link, or null if they cannot be read. */
export function readSettings(json: string | null): Settings | null {
  try {
    const settings = JSON.parse(json ?? '{}');
    return settings && typeof settings === 'object' && !Array.isArray(settings) ? settings : null;
  } catch {
    return null;
  }
}

/** The names of the settings on which two sets differ, where `usual` fills in what either leaves out. */
export function differences(a: Settings, b: Settings, usual: Settings): string[] {
  const value = (settings: Settings, name: string): string => JSON.stringify(settings[name] ?? usual[name]);
  return Object.keys({ ...a, ...b }).filter((name) => value(a, name) !== value(b, name));
}
