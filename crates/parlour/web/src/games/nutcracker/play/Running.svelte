<!-- Where the battle stands: the turn, the cheeses, Clara's shoes, and under `cards` the pack. -->
<script lang="ts">
  import type { Part, View } from '../../../generated/nutcracker';
  import Cameo from '../art/Cameo.svelte';
  import Cheese from '../art/Cheese.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Shoe from '../art/Shoe.svelte';

  const { view, turn }: { view: View; turn: number } = $props();
  const PARTS: Part[] = ['clara', 'prince', 'soldiers', 'king', 'mice'];
  const { absent, cheeses } = $derived(view.script);
  const played = $derived(PARTS.filter((part) => ![...absent, ...view.cards_left, ...view.go].includes(part)));
</script>

<div class="running">
  <b>Turn {turn}{!view.turn_limit ? '' : turn > view.turn_limit ? ', past dawn' : ` of ${view.turn_limit}`}</b>
  {#if view.sequence === 'cards' && !view.ending}
    <span class="pack" role="img" aria-label="{view.cards_left.length} cards are still face down">
      {#each [...played, ...view.go] as kind (kind)}
        <i class={{ played: played.includes(kind) }}><Portrait {kind} /></i>
      {/each}
      {#each view.cards_left as part (part)}<i class="back"></i>{/each}
    </span>
  {/if}
  {#if cheeses !== null && view.cannon}
    <span role="img" aria-label="Cheeses left to fire: {cheeses}"><Cameo><Cheese /></Cameo>{cheeses}</span>
  {/if}
  {#if absent.length === 0}
    <span role="img" aria-label="Shoes left to throw: {view.shoes}">
      {#each { length: view.shoes > 3 ? 1 : view.shoes }, i (i)}<Cameo><Shoe /></Cameo>{/each}
      {view.shoes > 3 ? view.shoes : ''}
    </span>
  {/if}
</div>

<style>
  .running {
    --cameo: 1.5em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
  }
  b {
    flex: 1;
    font-family: var(--serif);
    font-size: 1.2em;
    white-space: nowrap;
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
    font-weight: 700;
  }
  .pack {
    order: 1;
    flex-basis: 100%;
  }
  i {
    --cameo: 32px;
    display: grid;
    place-content: center;
    width: 34px;
    height: 46px;
    border: 2px solid var(--ink);
    border-radius: 5px;
    background: #ffe36e;
  }
  .played {
    background: #fff;
    opacity: 0.5;
  }
  .back {
    background: repeating-linear-gradient(45deg, #8e1626 0 4px, #b8404c 4px 6px);
  }
</style>
