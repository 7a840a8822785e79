/** The games that this page can show, found by their folders. Nothing else outside a game's folder imports from it. */
import type { GameEntry } from './entry';

const found = import.meta.glob<GameEntry>('./*/index.ts', { import: 'default', eager: true });

/** By name. */
export const games = new Map(Object.entries(found).map(([path, entry]) => [path.split('/')[1], entry]));

/** Whether a scenario belongs to its game's story mode. */
export const isChapter = ({ game, name }: { game: string; name: string }): boolean =>
  !!games.get(game)?.story?.scenarios.test(name);

/** Loads one part of a game. It fails if there is no such game, as when a newer server has more. */
export async function loadPart<T>(name: string, part: (entry: GameEntry) => Promise<{ default: T }>): Promise<T> {
  const entry = games.get(name);
  if (!entry) throw new Error(`This page cannot show the game “${name}”.`);
  return (await part(entry)).default;
}
