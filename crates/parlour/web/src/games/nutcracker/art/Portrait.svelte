<!-- A piece set among words. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Cameo from './Cameo.svelte';
  import Figure from './Figure.svelte';

  const figure: ComponentProps<typeof Figure> = $props();
</script>

<Cameo><Figure {...figure} /></Cameo>
