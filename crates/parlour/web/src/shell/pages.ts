/** Every page but the home page is loaded when it is first wanted. */
import type { Component } from 'svelte';
import type { Route } from './route';

export type PageComponent = Component<{ route: Route }>;

/** A folder `src/NAME` with a `Page.svelte` is the page `#/NAME`. */
const workrooms = import.meta.glob<{ default: PageComponent }>('../*/Page.svelte');

const own: Record<string, () => Promise<{ default: unknown }>> = {
  new: () => import('./new/NewGame.svelte'),
  learn: () => import('./new/QuickStart.svelte'),
  alone: () => import('./new/QuickStart.svelte'),
  join: () => import('./door/Join.svelte'),
  tv: () => import('./television/Tuner.svelte'),
  table: () => import('./table/TablePage.svelte'),
  story: () => import('./StoryPage.svelte'),
};

export async function loadPage(name: string): Promise<PageComponent | undefined> {
  const load = Object.hasOwn(own, name) ? own[name] : workrooms[`../${name}/Page.svelte`];
  return (await load?.())?.default as PageComponent | undefined;
}
