<!-- @component A game's picture, in a box of its shape. It is drawn once the box is near the screen. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { loadPart } from '../games';
  import type { GameEntry } from '../games/entry';

  const { game, scenario = '' }: { game: string; scenario?: string } = $props();
  let near = $state(false);

  function load(): Promise<Component | undefined> {
    const own = (entry: GameEntry): GameEntry['poster'] | undefined =>
      new Map(Object.entries(entry.posters ?? {})).get(scenario);
    return loadPart(game, (entry) => (own(entry) ?? entry.poster)()).catch(() => undefined);
  }

  function watch(box: Element): () => void {
    const observer = new IntersectionObserver((seen) => (near ||= seen.some((it) => it.isIntersecting)), {
      rootMargin: '50%',
    });
    observer.observe(box);
    return () => observer.disconnect();
  }
</script>

<div aria-hidden="true" {@attach watch}>
  {#await near ? load() : undefined then Picture}
    {#if Picture}<Picture />{/if}
  {/await}
</div>

<style>
  div {
    aspect-ratio: 16 / 10;
    contain: size;
    overflow: hidden;
    background: var(--baize);
  }
</style>
