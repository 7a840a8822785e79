<!-- What the Mice come out of, `width` wide from (0, 0), with the floor along the bottom. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import KitchenDoor from './KitchenDoor.svelte';
  import { outline } from './palette';

  const { backdrop, width }: { backdrop: Backdrop; width: number } = $props();
  /** The rim of a hole, and the dark within. */
  const COLOURS = {
    attic: ['#b08a58', '#8c7a86'],
    kitchen: ['#8d999f', '#8c7a86'],
    forest: ['#ffffff', '#8a6444'],
    sweets: ['#fff1dc', '#b9794a'],
  };
  const arch = (inset: number): string =>
    `M${inset} 100V${44 + inset}Q${inset} ${4 + inset} ${36 + inset} ${4 + inset}H${width - 36 - inset}Q${width - inset} ${4 + inset} ${width - inset} ${44 + inset}V100`;
  const teeth = $derived('l6 15 6-15 4 8 4-8'.repeat(Math.max(0, Math.floor((width - 72) / 20))));
</script>

{#if backdrop === 'salon'}
  <KitchenDoor {width} />
{:else}
  {const [rim, within] = $derived(COLOURS[backdrop])}
  <g {...outline}>
    <path d={arch(-6)} fill={rim} />
    <path d={arch(4)} fill={within} />
    <path d={arch(10)} fill="none" stroke-width="12" stroke-linecap="butt" opacity=".3" />
    <!-- Icicles, splinters or icing hang from the rim. -->
    <path d="M36 7{teeth}" fill={rim} stroke-width="1.8" />
  </g>
{/if}
