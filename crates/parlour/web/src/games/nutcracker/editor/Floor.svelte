<!-- A battle's opening, with the names of its rows and columns, 100 units to a square. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Square } from '../../../generated/nutcracker';
  import Figure from '../art/Figure.svelte';
  import Flooring from '../art/Flooring.svelte';
  import Thing from '../art/Thing.svelte';
  import { planOf, type Cell } from '../board/camera';
  import { arrange } from '../board/crowd';
  import Ground from '../board/Ground.svelte';
  import { floorOf, nameOf, Places } from '../board/places';
  import { BOX, byPlace, KITCHEN, type Piece } from '../scene';
  import Mark from './Mark.svelte';
  import type { Sketch } from './sketch';

  interface Props {
    sketch: Sketch;
    /** Which squares will be seen; by default all. */
    shows?: (x: number, y: number) => boolean;
    /** Draws the figures faintly, and names every square: a board to stand real figures on. */
    bare?: boolean;
  }

  const { sketch, shows = () => true, bare = false }: Props = $props();
  const id = $props.id();
  const { backdrop, layout, things } = $derived(sketch);
  const places = $derived(new Places(planOf(floorOf(layout), false), layout));
  const cell = (square: Square): Cell => places.cell(square);
  const isShown = (square: Square): boolean =>
    square !== BOX && square !== KITCHEN && shows(cell(square).x, cell(square).y);
  const over = (square: Square): string => `translate(${cell(square).x * 100} ${cell(square).y * 100})`;
  const terrain = $derived(sketch.terrain.map((sort) => ({ ...sort, at: sort.at.filter(isShown) })));
  const scenery = $derived({ D: layout.doors, T: layout.pot, B: layout.box, '#': layout.presents });
</script>

{#snippet figures(pieces: Piece[], opacity: number)}
  {#each [...byPlace(pieces)].filter(([square]) => isShown(square)) as [square, here] (square)}
    {const { stands, tallies } = $derived(arrange(here, new Set(), 4))}
    <g transform={over(square)} {opacity} data-square={square}>
      {#each stands.filter(({ seen }) => seen) as { piece, x, y, scale } (piece.id)}
        <g transform="translate({x * 100} {y * 100}) scale({scale}) translate(-50 -50)" data-kind={piece.kind}>
          <Figure {...piece} angle={piece.facing && places.angle(piece.facing)} />
        </g>
      {/each}
      {#each tallies as { key, x, y, count, toys } (key)}
        {const middle = $derived(x * 100 + (toys ? 13 : -13))}
        <circle cx={middle} cy={y * 100} r="13" />
        <text class="count" x={middle} y={y * 100 + 6.5}>{count}</text>
      {/each}
    </g>
  {/each}
{/snippet}

<g opacity={bare ? 0.55 : undefined}><Flooring {backdrop} {id} columns={layout.width} rows={layout.height} /></g>
<Ground {terrain} goals={sketch.goals} {cell} layer="flat" />
<Ground {terrain} goals={sketch.goals} {cell} layer="upright" />
{#each Object.entries(scenery) as [mark, squares] (mark)}
  {#each squares.filter(isShown) as square (square)}
    <g transform={over(square)}><Mark {mark} {backdrop} variety={cell(square).x + cell(square).y} /></g>
  {/each}
{/each}
{@render figures(sketch.late, bare ? 0.15 : 0.45)}
{@render figures(sketch.pieces, bare ? 0.3 : 1)}
{#each things.filter(({ at }) => isShown(at)) as { picture, at }, n (n)}
  <g transform="{over(at)} translate(22 22) scale(.56)" opacity={bare ? 0.3 : undefined}><Thing {picture} /></g>
{/each}
{#each { length: layout.height }, y}
  {#each { length: layout.width }, x}
    {#if shows(x, y) && (bare || x === 0 || y === layout.height - 1)}
      <text x={x * 100 + 4} y={y * 100 + (bare ? 11 : 17)} font-size={bare ? 9 : 17}>
        {nameOf({ column: x, row: layout.height - 1 - y })}
      </text>
    {/if}
  {/each}
{/each}

<style>
  text {
    fill: #5d3513;
    font-family: var(--serif);
    font-weight: 700;
  }
  circle {
    fill: #fffaf0;
    stroke: #2a1820;
    stroke-width: 2;
  }
  .count {
    fill: #2a1820;
    font: 700 19px var(--sans);
    text-anchor: middle;
  }
</style>
