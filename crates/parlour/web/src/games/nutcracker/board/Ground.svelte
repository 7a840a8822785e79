<!-- A scenario's terrain, and the places of its goals. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { GoalView, Square, Terrain as Sort } from '../../../generated/nutcracker';
  import Flag from '../art/Flag.svelte';
  import { paint } from '../art/palette';
  import { PATCHES } from '../art/patches';
  import Terrain from '../art/Terrain.svelte';
  import { KITCHEN } from '../scene';
  import { signed } from '../words';
  import type { Cell } from './camera';

  interface Props {
    terrain: Sort[];
    goals: Pick<GoalView, 'side' | 'prize' | 'at'>[];
    cell: (square: Square) => Cell;
    /** What lies `flat` goes under the lit squares, and what is `upright` over them. */
    layer: 'flat' | 'upright';
  }
  const { terrain, goals, cell, layer }: Props = $props();

  /** The edges of `cells` that no other of them shares. */
  function border(cells: Cell[]): string {
    const has = (x: number, y: number): boolean => cells.some((other) => other.x === x && other.y === y);
    const edges = cells.flatMap(({ x, y }) => [
      has(x, y - 1) ? '' : `M${x * 100 + 4} ${y * 100 + 4}h92`,
      has(x, y + 1) ? '' : `M${x * 100 + 4} ${y * 100 + 96}h92`,
      has(x - 1, y) ? '' : `M${x * 100 + 4} ${y * 100 + 4}v92`,
      has(x + 1, y) ? '' : `M${x * 100 + 96} ${y * 100 + 4}v92`,
    ]);
    return edges.join('');
  }
</script>

{#each terrain as { picture, at, cover }, n (n)}
  {const cells = $derived(at.map(cell))}
  {#if (layer === 'flat') === picture in PATCHES}<Terrain {picture} {cells} />{/if}
  {#each layer === 'upright' && cover ? cells : [] as { x, y } (`${x} ${y}`)}
    <g class={['cover', { bad: cover < 0 }]} transform="translate({x * 100 + 17} {y * 100 + 82})">
      <path d="M-13-12H13V2q0 9-13 14Q-13 11-13 2z" />
      <text y="5.5">{signed(cover)}</text>
    </g>
  {/each}
{/each}
{#each goals as { side, prize, at }, n (n)}
  {const cells = $derived(at.filter((square) => square !== KITCHEN).map(cell))}
  {const colour = $derived(prize === 'star' ? paint.brass : side === 'toys' ? paint.red : paint.violet)}
  {#if layer === 'flat'}
    <path d={cells.map(({ x, y }) => `M${x * 100} ${y * 100}h100v100h-100z`).join('')} fill={colour} opacity=".16" />
    <path class="border" d={border(cells)} stroke={colour} stroke-dashoffset={side === 'mice' ? 11 : 0} />
  {:else}
    {#each cells as { x, y } (`${x} ${y}`)}
      <g transform="translate({x * 100 + (side === 'toys' ? 3 : 66)} {y * 100 + 6}) scale(.32)">
        <Flag {side} star={prize === 'star'} />
      </g>
    {/each}
  {/if}
{/each}

<style>
  .border {
    fill: none;
    stroke-width: 5;
    stroke-dasharray: 13 10;
  }
  .cover path {
    fill: #23386e;
    stroke: #fffaf0;
    stroke-width: 2;
  }
  .bad path {
    fill: #a30d19;
  }
  text {
    fill: #fff;
    font: 700 15px var(--sans);
    letter-spacing: -1px;
    text-anchor: middle;
  }
</style>
