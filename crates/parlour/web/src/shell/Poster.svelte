<!-- @component A game's picture, in a box of its shape. -->
<script lang="ts">
  import { loadPart } from '../games';

  const { game, scenario = '' }: { game: string; scenario?: string } = $props();
  const poster = $derived(
    loadPart(game, (entry) => (new Map(Object.entries(entry.posters ?? {})).get(scenario) ?? entry.poster)()).catch(
      () => undefined,
    ),
  );
</script>

<div aria-hidden="true">
  {#await poster then Picture}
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
