<!-- A painted wooden face, about (0, 0). -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { paint } from './palette';

  const { down }: { down: boolean } = $props();
</script>

<circle r="13.5" fill={paint.skin} />
<path d="M-8.5 5h.1M8.5 5h.1" stroke={paint.blush} stroke-width="6.5" />
{#if down}
  <path d="m-8-4 5 5m0-5-5 5M3-4l5 5m0-5-5 5M-3 8q3-3 6 0" fill="none" stroke-width="2" />
{:else}
  <path d="M-5-1v1.500M5-1v1.5" stroke-width="3.6" />
  <path d="M-3.5 6.500q3.5 3 7 0" fill="none" stroke-width="1.8" />
{/if}
