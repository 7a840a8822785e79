<!-- @component Things of one size, as many to a page as fit, with marks to cut by. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Leaf from './Leaf.svelte';
  import { chunks, PRINTABLE, theStock, upTo, type Size } from './paper';

  const { items, size, face }: { items: T[]; size: Size; face: Snippet<[T]> } = $props();
  const stock = theStock();
  const single = $derived(stock.paper === 'card');
  const across = $derived(single ? 1 : Math.floor(PRINTABLE.width / size.width));
  const down = $derived(single ? 1 : Math.floor(PRINTABLE.height / size.height));

  /** Short lines in the margin, in line with every cut. */
  function marks(rows: number): string {
    const [right, bottom] = [across * size.width, rows * size.height];
    const upright = upTo(across + 1).map((n) => `M${n * size.width} -1v-4M${n * size.width} ${bottom + 1}v4`);
    const level = upTo(rows + 1).map((n) => `M-1 ${n * size.height}h-4M${right + 1} ${n * size.height}h4`);
    return [...upright, ...level].join('');
  }
</script>

{#each chunks(items, across * down) as page, n (n)}
  <Leaf>
    <div class="grid" style:grid-template="repeat({down}, {size.height}mm) / repeat({across}, {size.width}mm)">
      {#each page as item, k (k)}<div class="cutout">{@render face(item)}</div>{/each}
      {#if !single}
        <svg viewBox="0 0 {across * size.width} {down * size.height}" aria-hidden="true">
          <path class="cut-marks" d={marks(Math.ceil(page.length / across))} stroke="black" stroke-width="0.2" />
        </svg>
      {/if}
    </div>
  </Leaf>
{/each}

<style>
  .grid {
    position: relative;
    display: grid;
  }
  .cutout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    contain: size layout;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
</style>
