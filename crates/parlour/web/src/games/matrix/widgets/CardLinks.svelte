<!-- @component Cards in a row; each opens its sheet. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import { cardName } from '../words';
  import Face from './Face.svelte';

  const { cards }: { cards: string[] } = $props();
  const seat = useSeat();
</script>

<div class="row">
  {#each cards as card (card)}
    <button type="button" aria-haspopup="dialog" onclick={() => (seat.card = card)}>
      <Face {card} />{cardName(seat.view, card)}
    </button>
  {/each}
</div>

<style>
  button {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 3px 0.7em 3px 3px;
    font-size: 0.93em;
    text-align: left;
  }
</style>
