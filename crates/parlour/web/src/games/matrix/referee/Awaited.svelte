<!-- @component What the referee can do about a player who keeps the table waiting. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';

  const { player, throwing = false }: { player: Who; throwing?: boolean } = $props();
  const seat = useSeat();
  const { name = '', role = '' } = $derived({ ...seat.view.players.find(({ id }) => id === player) });
</script>

{#if throwing}
  <Do class="quiet" aria-label="Throw for {name}" action={{ type: 'for', player, action: { type: 'throw' } }}>
    Throw for
  </Do>
{:else}
  <button type="button" class="quiet" aria-label="Play for {name}" onclick={() => seat.table.seeAs(seat.eyesOf(role))}>
    Play for
  </button>
{/if}
<Do class="quiet" aria-label="Skip {name}" action={{ type: 'skip', player }}>Skip</Do>
