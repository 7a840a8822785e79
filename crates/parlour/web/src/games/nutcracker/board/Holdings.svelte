<!-- A mat under each square's troops, in the colour of whoever stands there: red, slate, or half and half. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Square } from '../../../generated/nutcracker';
  import { BOX, isToy, KITCHEN, type Piece } from '../scene';
  import { footingOf } from './crowd';
  import type { Places } from './places';

  const { places, occupants }: { places: Places; occupants: ReadonlyMap<Square, Piece[]> } = $props();
  const isFighter = (piece: Piece): boolean =>
    piece.kind !== 'clara' && piece.kind !== 'cannon' && footingOf(piece) === 'standing';
  const held = $derived(
    [...occupants].flatMap(([place, pieces]) => {
      const sides = pieces.filter(isFighter).map(isToy);
      if (place === KITCHEN || place === BOX || sides.length === 0) return [];
      return { place, ...places.cell(place), toys: sides.includes(true), mice: sides.includes(false) };
    }),
  );
</script>

{#each held as { place, x, y, toys, mice } (place)}
  <g transform="translate({x * 100} {y * 100})">
    <path class={{ toys }} d="M50 4H16Q4 4 4 16v68q0 12 12 12h34" />
    <path class={{ toys: !mice }} d="M50 4h34q12 0 12 12v68q0 12-12 12H50" />
  </g>
{/each}

<style>
  path {
    fill: #aeb2d2;
    fill-opacity: 0.8;
    stroke: #4a4d6a;
    stroke-width: 3;
  }
  .toys {
    fill: #ffb9a6;
    stroke: #c4303a;
  }
</style>
