<!-- A drawing set among words, `--cameo` wide. It is decoration: the words say the same. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">{@render children()}</svg>

<style>
  svg {
    width: var(--cameo, 2em);
    height: var(--cameo, 2em);
    flex: none;
    overflow: visible;
    vertical-align: middle;
  }
</style>
