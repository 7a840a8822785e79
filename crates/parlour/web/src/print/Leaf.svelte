<!-- @component One page, with its content in the middle. The screen shows it smaller if it must. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PAPERS, theStock } from './paper';

  const { children }: { children: Snippet } = $props();
  const stock = theStock();
  const { width, height } = $derived(PAPERS[stock.paper]);
</script>

<div class="leaf" style:--width="{width}mm" style:--height="{height}mm" style:--scale={stock.scale}>
  <div>{@render children()}</div>
</div>

<style>
  .leaf > div {
    display: grid;
    place-content: center;
    width: var(--width);
    height: var(--height);
    background: white;
    contain: strict;
  }
  @media screen {
    .leaf {
      width: calc(var(--width) * var(--scale));
      height: calc(var(--height) * var(--scale));
      contain: strict;
      box-shadow: var(--shadow);
    }
    .leaf > div {
      scale: var(--scale);
      transform-origin: 0 0;
    }
  }
  @media print {
    /* A browser rounds a page's size, and a leaf a hair too tall would spill onto another. */
    .leaf {
      width: calc(var(--width) - 0.5mm);
      height: calc(var(--height) - 0.5mm);
      contain: strict;
    }
  }
</style>
