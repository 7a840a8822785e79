<!-- @component Gives up an argument to join in another player’s (M21). -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import { nameOf } from '../words';

  const seat = useSeat();
  const { joint, may_join } = $derived(seat.view.procedure);
</script>

{#if may_join.length > 0}
  <details class="panel">
    <summary>Or join in someone else’s argument</summary>
    <p class="small">It takes the place of yours{joint ? `, and adds ${joint} to their throw` : ''}.</p>
    <div class="row">
      {#each may_join as player (player)}<Do action={{ type: 'join', player }}>
          Join {nameOf(seat.view, player)}
        </Do>{/each}
    </div>
  </details>
{/if}
