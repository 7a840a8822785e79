<!-- @component Words and pictures that must take exactly one page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fit } from './fit';
  import Leaf from './Leaf.svelte';
  import { PRINTABLE } from './paper';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<Leaf>
  <section aria-label={label} style:width="{PRINTABLE.width}mm" style:height="{PRINTABLE.height}mm" {@attach fit}>
    {@render children()}
  </section>
</Leaf>
