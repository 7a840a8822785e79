<!-- Tail, feet and belly for the Mice and their King. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { paint } from './palette';

  const { fur = paint.fur, lying = false }: { fur?: string; lying?: boolean } = $props();
  const tail = $derived(lying ? 'M66 85q10 18-14 15t-26 2' : 'M66 85q22 6 20-10t8-15');
</script>

<path d={tail} fill="none" stroke-width="6.5" />
<path d={tail} fill="none" stroke={paint.pink} stroke-width="2.8" />
<ellipse cx="39" cy="92" rx="9.5" ry="4" fill={paint.pink} />
<ellipse cx="60" cy="92" rx="9.5" ry="4" fill={paint.pink} />
<path d="M40 50q-11 13-10 26 1 14 21 14t21-14q0-14-11-26z" fill={fur} />
<ellipse cx="48" cy="75" rx="12" ry="12" fill={paint.belly} stroke="none" />
