<!-- @component The face of one card, with what lies under it peeping out. It fills its parent. -->
<script lang="ts">
  import Picture from '../art/Picture.svelte';
  import { seatTint, type Piece } from './piece';

  const { piece }: { piece: Piece } = $props();
  const SHOWN = 3;
  /** A longer name is made smaller, since two that were cut short could look alike. */
  const LETTERS = 36;
  const under = $derived(piece.under ?? []);
</script>

<span
  class={['card', piece.kind, { mine: piece.mine, ghost: piece.ghost, owned: piece.owner, veiled: piece.veiled }]}
  style:--tint={piece.owner && !piece.ghost ? seatTint(piece.owner.seat) : undefined}
>
  <span class={['picture', { prisoner: piece.prisoner }]}>
    <Picture kind={piece.kind} art={piece.art} name={piece.name} image={piece.image} />
  </span>
  <span class="name">
    <span style:font-size="{Math.min(1, Math.sqrt(LETTERS / piece.name.length))}em">{piece.name}</span>
  </span>
  {#if piece.ghost}
    <span class="ribbon">not here</span>
  {:else if piece.owner}
    <span class="ribbon">{piece.mine ? '★ You' : piece.owner.name}</span>
  {/if}
  {#if under.length > 0}
    <span class="under">
      {#each under.slice(0, under.length > SHOWN ? SHOWN - 1 : SHOWN) as { veiled, ...subject }, index (index)}
        <span class={{ unseen: veiled }}><Picture {...subject} /></span>
      {/each}
      {#if under.length > SHOWN}<span>+{under.length - SHOWN + 1}</span>{/if}
    </span>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) minmax(28px, auto) / minmax(0, 1fr);
    height: 100%;
    border: 1px solid #33261c;
    border-radius: 5px;
    background: #fffaf0;
    color: #2a1f16;
    box-shadow: 0 2px 4px #33261c66;
  }
  .treasure {
    background: #fbe9b4;
  }
  .owned {
    border-color: var(--tint);
    outline: 2px solid var(--tint);
  }
  .mine {
    box-shadow:
      0 0 0 4px #ffe9a0,
      0 2px 9px 4px #33261c88;
  }
  .veiled,
  .ghost {
    outline: 2.5px dashed #5b3a8c;
    outline-offset: 1px;
  }
  .ghost {
    --tint: #5b3a8c;
    background: #ece6f3;
    box-shadow: none;
  }
  .ghost .picture {
    filter: grayscale(1);
    opacity: 0.45;
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-bottom: 1px solid #33261c;
    border-radius: 4px 4px 0 0;
  }
  .prisoner::after {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-linear-gradient(90deg, #0002 0 9px, #2b2b30 9px 12px);
  }
  .name {
    display: grid;
    place-items: center;
    padding-inline: max(0px, 50% - 32px);
    /* The minifier would fold `font` and `font-stretch` into one invalid value. */
    font-family: 'Arial Narrow', 'Liberation Sans Narrow', 'Roboto Condensed', sans-serif-condensed, system-ui;
    font-size: 11px;
    font-weight: 600;
    line-height: 12px;
    font-stretch: condensed;
    letter-spacing: -0.01em;
    text-align: center;
  }
  .name span {
    line-height: 1.09;
    overflow-wrap: anywhere;
  }
  .ribbon {
    position: absolute;
    top: -6px;
    left: -3px;
    max-width: 100%;
    padding: 2px 4px;
    border-radius: 3px;
    background: var(--tint);
    color: white;
    font:
      700 10px/10px system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  .under {
    position: absolute;
    grid-area: 1 / 1 / 2 / 2;
    right: -4px;
    bottom: -1px;
    display: flex;
  }
  .under > span {
    width: 20px;
    height: 22px;
    margin-left: -3px;
    overflow: hidden;
    border: 1px solid #33261c;
    border-radius: 3px;
    background: #fffaf0;
    font:
      700 11px/22px system-ui,
      sans-serif;
    rotate: 8deg;
  }
  .under > .unseen {
    outline: 2.5px solid #7a45cc;
  }
</style>
