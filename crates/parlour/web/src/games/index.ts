/** Finds each game's components by its folder's name, and loads them only when they are shown. */
import type { Component } from 'svelte';
import type { Table } from './table';

export type GameComponent = Component<{ table: Table }>;

const games = import.meta.glob<GameComponent>('./*/Game.svelte', { import: 'default' });
const posters = import.meta.glob<Component>('./*/Poster.svelte', { import: 'default' });

export async function loadGame(name: string): Promise<GameComponent> {
  const load = games[`./${name}/Game.svelte`];
  if (!load) throw new Error(`This page cannot show the game “${name}”.`);
  return load();
}

export async function loadPoster(name: string): Promise<Component | undefined> {
  return posters[`./${name}/Poster.svelte`]?.();
}

/** The game that teaches by playing: its scenario, and the seat and level of the computer. */
export const LESSON = { scenario: 'nutcracker', settings: { turn_limit: 8 }, opponent: 'mice', level: 'gentle' };
