<!-- @component Standing figures: two faces head to head, and a foot at each end. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Figure from '../art/Figure.svelte';
  import Obstacle from '../art/Obstacle.svelte';
  import { grouped, isToy, sceneOf, type Piece } from '../scene';
  import { OBSTACLES } from '../words';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { fit } from '../../../print/fit';
  import { upTo } from '../../../print/paper';

  const { opening, presents, square }: { opening: View; presents: number; square: number } = $props();
  /** Two stand abreast in a square, unless that would make them too small to fold. */
  const width = $derived(Math.max(14, Math.min(38, Math.floor(square * 0.39))));

  const { names, script } = $derived(opening);

  function nameOf({ kind, troop }: Piece): string {
    return troop?.name ?? { ...names, soldiers: names.soldier, mice: names.mouse, cannon: 'Cannon' }[kind];
  }

  const figures = $derived.by((): { name: string; piece?: Piece; variety: number }[] => {
    const cast = sceneOf(opening).pieces.filter(({ kind }) => !script.absent.some((part) => part === kind));
    const bySide = [...cast.filter(isToy), ...cast.filter((piece) => !isToy(piece))];
    const pieces = [...grouped(bySide, (piece) => `${piece.kind} ${nameOf(piece)}`).values()].flatMap((alike) =>
      alike.map((piece, n) => ({
        piece,
        name: alike.length > 1 ? `${nameOf(piece)} ${n + 1}` : nameOf(piece),
        variety: n,
      })),
    );
    return [...pieces, ...upTo(presents).map((n) => ({ name: `${OBSTACLES[script.backdrop]} ${n + 1}`, variety: n }))];
  });
</script>

<Cutouts items={figures} size={{ width, height: width * 3.5 }}>
  {#snippet face({ piece, name, variety })}
    {#snippet picture()}
      {#if piece}
        <g transform="translate(6 6) scale(.88)"><Figure kind={piece.kind} troop={piece.troop} id={variety} /></g>
      {:else}<Obstacle backdrop={script.backdrop} {variety} />{/if}
    {/snippet}
    <div class={['figure', { raider: piece && !isToy(piece) }]}>
      <span class="foot"></span>
      <svg viewBox="0 -15 100 115" class="back" aria-hidden="true">{@render picture()}</svg>
      <svg viewBox="0 -15 100 115" aria-hidden="true">{@render picture()}</svg>
      <span class="foot"><span {@attach fit}>{capitalised(name)}</span></span>
    </div>
  {/snippet}
</Cutouts>

<style>
  .figure {
    display: grid;
    grid-template: minmax(0, 60fr) repeat(2, minmax(0, 115fr)) minmax(0, 60fr) / minmax(0, 1fr);
    outline: 0.15mm solid #555;
  }
  svg {
    width: 100%;
    height: 100%;
    border-bottom: 0.25mm dotted #555;
  }
  .back {
    border-top: 0.25mm dotted #555;
    scale: 1 -1;
  }
  .foot {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.6mm;
    background: #f8e3df;
  }
  .raider .foot {
    background: #e3e2ea;
  }
  .foot span {
    font-size: 8pt;
    line-height: 1.2;
    text-align: center;
  }
</style>
