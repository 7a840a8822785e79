<!-- Wraps a figure in headlong flight: tipped forward, with speed lines and drops of sweat. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { paint } from './palette';

  const { children }: { children: Snippet } = $props();
</script>

<path d="M10 36h20M6 49h18M8 62h10" stroke-width="3.5" />
<path d="M4 95a6 6 0 0 1 3-11 8 8 0 0 1 15-1 6 6 0 0 1 3 12z" fill={paint.white} />
<g transform="translate(104 4) scale(-1 1) rotate(-32 50 62) translate(4 4) scale(.92)">
  {@render children()}
</g>
<path d="M42 10q-10 0-10 6t7 3q3-2 3-9z" fill={paint.sky} stroke-width="1.8" />
