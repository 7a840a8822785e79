<!-- @component Once play has stopped, a player's own objectives to assess. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Assess from './Assess.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
  const goals = $derived(view.dossier?.objectives.filter(({ id }) => view.debrief.to_assess.includes(id)) ?? []);
</script>

{#if goals.length > 0 && !seat.table.replaying}
  <details class="panel" open={view.factions.length > 0}>
    <summary>How did you do?</summary>
    <div class="stack">
      <p class="small">Judge your own objectives. It changes no score, and everyone reads it in the report.</p>
      {#each goals as goal (goal.id)}<Assess {goal} />{/each}
    </div>
  </details>
{/if}
