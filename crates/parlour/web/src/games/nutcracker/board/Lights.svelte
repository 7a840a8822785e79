<!-- What is painted on the floor, under the figures: lit squares, the cannon's arc and standing orders. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { KITCHEN } from '../scene';
  import Arrow from './Arrow.svelte';
  import type { Area } from './camera';
  import type { Marks } from './marks';
  import type { Places } from './places';

  /** Terrain shows through the light on `textured` squares. */
  const { places, marks, textured }: { places: Places; marks: Marks; textured: ReadonlySet<string> } = $props();

  function areaOf(place: string): Area {
    return place === KITCHEN ? places.plan.kitchen : { ...places.cell(place), width: 1, height: 1 };
  }
</script>

{#snippet patch(place: string, kind: string, inset: number)}
  {const { x, y, width, height } = $derived(areaOf(place))}
  <rect
    class={kind}
    fill-opacity={place === KITCHEN || textured.has(place) ? 0.45 : 1}
    x={x * 100 + inset}
    y={y * 100 + inset}
    width={width * 100 - 2 * inset}
    height={height * 100 - 2 * inset}
    rx={inset * 3}
  />
{/snippet}

{#each marks.arc as place (place)}{@render patch(place, 'arc', 0)}{/each}
{#each marks.lights as [place, light] (place)}
  {const { x, y } = $derived(places.cell(place))}
  {@render patch(place, light, 4)}
  {#if light === 'go'}
    <circle class="dot" cx={x * 100 + 50} cy={y * 100 + 50} r="11" />
  {:else if light === 'target'}
    <path class="cross" d="M{x * 100 + 43} {y * 100 + 50}h14m-7-7v14" />
  {/if}
{/each}
{#each marks.arrows.filter(({ kind }) => kind === 'order') as { from, to } (`${from} ${to}`)}
  <Arrow from={places.cell(from)} to={places.cell(to)} kind="order" />
{/each}
{#if marks.danger}{@render patch(marks.danger, 'danger', 3)}{/if}

<style>
  rect {
    stroke-width: 4.5;
  }
  .ready,
  .later {
    fill: #fffbe0b8;
    stroke: #1f62c9;
  }
  .later {
    fill: #fffbe060;
    stroke-dasharray: 11 8;
    stroke-width: 3.5;
  }
  .held {
    fill: #bfe0ff;
    stroke: #123f8c;
    stroke-width: 8;
  }
  .go {
    fill: #d3f7cfd0;
    stroke: #0f7a4a;
  }
  .dot {
    fill: #0f7a4a;
  }
  .target {
    fill: #fff3d660;
  }
  .quarry {
    fill: #fff1b8;
    stroke: #b3101c;
    stroke-width: 7;
  }
  .cross {
    stroke: #c2500a;
    stroke-width: 4;
    stroke-linecap: round;
  }
  .arc {
    fill: #ff7a1a70;
  }
  .danger {
    fill: #ff3b3040;
    stroke: #c4121f;
    stroke-width: 7;
    stroke-dasharray: 4 10;
    stroke-linecap: round;
  }
</style>
