<!-- A board with its marks and the names of its rows and columns, 100 units to a square. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Parquet from '../art/Parquet.svelte';
  import { nameOf } from '../board/places';
  import { FLOOR, widthOf, type Grid } from './grid';
  import Mark from './Mark.svelte';

  interface Props {
    grid: Grid;
    /** Which squares will be seen; by default all. */
    shows?: (x: number, y: number) => boolean;
    /** Draws the figures faintly, and names every square: a board to stand real figures on. */
    bare?: boolean;
  }

  const { grid, shows = () => true, bare = false }: Props = $props();
  const id = $props.id();
</script>

<g opacity={bare ? 0.55 : undefined}><Parquet {id} columns={widthOf(grid)} rows={grid.length} /></g>
{#each grid as marks, y (y)}
  {#each marks as mark, x (x)}
    {#if shows(x, y)}
      {#if mark !== FLOOR}
        <g transform="translate({x * 100} {y * 100})" opacity={bare && !'DTB#'.includes(mark) ? 0.3 : undefined}>
          <Mark {mark} variety={x + y} />
        </g>
      {/if}
      {#if bare || x === 0 || y === grid.length - 1}
        <text x={x * 100 + 4} y={y * 100 + (bare ? 11 : 17)} font-size={bare ? 9 : 17}>
          {nameOf({ column: x, row: grid.length - 1 - y })}
        </text>
      {/if}
    {/if}
  {/each}
{/each}

<style>
  text {
    fill: #5d3513;
    font-family: var(--serif);
    font-weight: 700;
  }
</style>
