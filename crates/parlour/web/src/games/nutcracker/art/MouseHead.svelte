<!-- The head that the Mice and their King share, looking left, about (48, 38). -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { paint } from './palette';

  export type Mood = 'fierce' | 'happy' | 'scared' | 'dazed';
  const { mood, fur = paint.fur, rat = false }: { mood: Mood; fur?: string; rat?: boolean } = $props();
</script>

{#if rat}
  <path d="M33 28 32 9l14 13zM56 23l16-13-3 10 5 1-7 13z" fill={paint.pink} />
{:else}
  <circle cx="33" cy="19" r="12.5" fill={fur} />
  <circle cx="33.5" cy="20" r="7" fill={paint.pink} stroke="none" />
  <circle cx="66" cy="19" r="14" fill={fur} />
  <circle cx="65.5" cy="20" r="8.5" fill={paint.pink} stroke="none" />
{/if}
<path d="M33 52v6h7v-5" fill={paint.white} stroke-width="1.6" />
<path d="M21 44q6-4 10-11 5-11 19-11 18 1 18 18 0 15-20 15-18 0-27-11z" fill={fur} />
<circle cx="21" cy="44" r="4" fill={paint.blush} stroke-width="2" />
<path d="m52 46 20 1M52 49l18 6M25 49l-12 6" fill="none" stroke-width="1.2" />
{#if mood === 'dazed'}
  <path d="m35 33 6 6m0-6-6 6m14-6 7 7m0-7-7 7" stroke-width="2.4" />
{:else if mood === 'happy'}
  <path d="M34 38q3.5-6 7 0M48 38q4.5-7 9 0" fill="none" />
{:else}
  <g fill={paint.white} stroke-width="1.4">
    <ellipse cx="38.5" cy="36" rx="4.3" ry="5.3" />
    <ellipse cx="51.5" cy="36.5" rx="5.3" ry="6" />
  </g>
  {#if mood === 'fierce'}
    <path d="M37.5 37.5h.1M50 38h.1" stroke-width="5" />
    <path d="m34 29 8 4m5 0 10-4" />
  {:else}
    <path d="M40 35h.1M53.5 35.5h.1" stroke-width="3.4" />
  {/if}
{/if}
<path d="M31 48q7 4 14-1" fill="none" stroke-width="1.6" />
