<!-- Orders for the whole army, and whatever else can be done at a word. -->
<script lang="ts">
  import type { Button, Order, View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import Portrait from '../art/Portrait.svelte';
  import type { Piece } from '../scene';
  import { deedsOf } from './picks';

  const { view, onchoose }: { view: View; onchoose: (button: Button) => void } = $props();

  const GOALS: Partial<Record<Extract<Order, string>, Piece['kind']>> = {
    'at-clara': 'clara',
    'guard-clara': 'clara',
    'at-cannon': 'cannon',
    'at-prince': 'prince',
    'at-king': 'king',
    'at-door': 'mice',
  };

  function goalOf({ action }: Button): Piece['kind'] | undefined {
    return action.type === 'order' && typeof action.order === 'string' ? GOALS[action.order] : undefined;
  }
</script>

<section class="card" aria-label="Orders">
  <h2>Give an order</h2>
  <div>
    {#each [...(view.offers?.orders ?? []), ...deedsOf(view)] as button, i (i)}
      {const kind = $derived(goalOf(button))}
      <button type="button" class="key" data-focus onclick={() => onchoose(button)}>
        {#if kind}<Portrait {kind} />{:else}<Icon name="flag" />{/if}
        {button.label}
      </button>
    {/each}
  </div>
</section>

<style>
  div {
    --cameo: 36px;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  div .key {
    justify-content: flex-start;
    min-height: 54px;
    padding: 0 8px;
    text-align: left;
  }
</style>
