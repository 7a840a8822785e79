<!-- @component A counter, or a card as a small picture, on the map. It fills its parent. -->
<script lang="ts">
  import Picture from '../../art/Picture.svelte';
  import { seatTint, type Piece } from '../piece';

  const { piece }: { piece: Piece } = $props();
</script>

<span
  class={{ card: !piece.counter, round: piece.counter?.marker, ghost: piece.ghost, veiled: piece.veiled }}
  style:--tint={piece.owner && seatTint(piece.owner.seat)}
>
  {#if piece.counter}<img src={piece.image} alt="" draggable="false" />{:else}<Picture {...piece} />{/if}
</span>
{#if piece.counter?.status || piece.prisoner}<b class="flag">!</b>{/if}
{#if piece.under?.length}<b class="load">{piece.under.length}</b>{/if}

<style>
  span,
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 9%;
  }
  span {
    box-shadow: 1px 2px 0 #1d161066;
  }
  .card {
    overflow: hidden;
    border: 2px solid var(--tint, #33261c);
    border-radius: 22%;
    background: #fffaf0;
  }
  .round {
    border-radius: 50%;
  }
  .veiled,
  .ghost {
    outline: 2.5px dashed #6a35c2;
    outline-offset: 1px;
  }
  .ghost {
    opacity: 0.45;
    filter: grayscale(1);
  }
  b {
    position: absolute;
    top: -5px;
    right: -5px;
    min-width: 13px;
    border: 1px solid #1d1610;
    border-radius: 7px;
    background: #ffd54a;
    color: #1d1610;
    font:
      800 9px/11px system-ui,
      sans-serif;
  }
  .load {
    right: auto;
    left: -5px;
    background: #fffaf0;
  }
</style>
