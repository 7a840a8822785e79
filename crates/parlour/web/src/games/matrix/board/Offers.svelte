<!-- @component What could be argued about a card or a track. A tap starts the argument. -->
<script lang="ts">
  import type { Offer } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';

  const { offers }: { offers: Offer[] } = $props();
  const seat = useSeat();
  const blocked = $derived(offers.filter(({ obstacle }) => obstacle));
</script>

{#if seat.acts && offers.length > 0}
  <div class="row" role="group" aria-label="Start an argument">
    {#each offers.filter(({ obstacle }) => !obstacle) as offer, index (index)}
      <button type="button" title={offer.text} onclick={() => seat.compose({ offer })}>{offer.label}</button>
    {/each}
  </div>
  {#each blocked as offer, index (index)}
    <p class="blocked">
      <button type="button" onclick={() => seat.compose({ offer })}>{offer.label}</button>
      <span class="small">{offer.obstacle}</span>
    </p>
  {/each}
{/if}

<style>
  .blocked {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .blocked button {
    flex: none;
    max-width: 50%;
    border-style: dashed;
    color: var(--faded);
  }
</style>
