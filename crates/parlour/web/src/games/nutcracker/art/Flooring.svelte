<!-- A backdrop's floor, from (0, 0), 100 units to a square. `id` names its pattern, once to a page. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import Parquet from './Parquet.svelte';

  const { backdrop, columns, rows, id }: { backdrop: Backdrop; columns: number; rows: number; id: string } = $props();
  /** Light squares, dark squares, and the lines between. */
  const COLOURS = {
    attic: ['#d9c3a0', '#cbb189', '#8b7150'],
    kitchen: ['#f6f0e2', '#c5d0d4', '#8d999f'],
    forest: ['#eef3fb', '#dde7f6', '#b3c3de'],
    sweets: ['#fff1dc', '#fbd3df', '#dc9fb1'],
  };
</script>

{#if backdrop === 'salon'}
  <Parquet {id} {columns} {rows} />
{:else}
  {const [light, dark, line] = $derived(COLOURS[backdrop])}
  <pattern {id} width="200" height="200" patternUnits="userSpaceOnUse">
    <path d="M0 0h200v200H0z" fill={light} />
    <path d="M100 0h100v100H0v100h100z" fill={dark} />
    <g fill="none" stroke={line} stroke-linecap="round">
      {#if backdrop === 'attic'}
        <path
          d="M0 33h200M0 67h200M0 133h200M0 167h200M18 14q24-5 50 1M120 82q30 6 62-2M26 150q20 5 48-1M128 116q22-4 44 1"
          opacity=".4"
        />
        <path
          d="M8 8h.1M8 25h.1M108 42h.1M108 58h.1M8 175h.1M8 192h.1M108 142h.1M108 158h.1"
          stroke-width="3"
          opacity=".7"
        />
      {:else if backdrop === 'forest'}
        <path d="M18 72q12-7 24 0M128 36q14-8 28 0M56 128q10-6 22 0M142 174q14-7 26 0" stroke-width="2" opacity=".7" />
        <path d="M70 24h.1M176 76h.1M22 176h.1M122 122h.1" stroke="#fff" stroke-width="5" />
      {:else if backdrop === 'sweets'}
        <path d="m20 22 7 4M72 76l6-5M128 124l7 3M174 172l3 7" stroke="#7dbbf0" stroke-width="4" />
        <path d="m76 20-4 7M126 70l7 2M24 170l7-4M170 26l5 6" stroke="#fff" stroke-width="4" />
      {:else}
        <path d="m12 30 18-18M112 30l18-18M12 130l18-18M112 130l18-18" stroke="#fff" stroke-width="3" opacity=".7" />
      {/if}
      <path d="M0 0h200v200H0zM100 0v200M0 100h200" stroke-width="2" />
    </g>
  </pattern>
  <rect width={columns * 100} height={rows * 100} fill="url(#{id})" />
{/if}
