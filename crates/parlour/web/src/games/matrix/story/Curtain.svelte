<!-- @component The end: who won, who served whom, every secret, and the game to take away. -->
<script lang="ts">
  import type { Ending } from '../../../generated/matrix';
  import Goals from '../board/Goals.svelte';
  import Assessing from '../debrief/Assessing.svelte';
  import Debrief from '../debrief/Debrief.svelte';
  import Exports from '../report/Exports.svelte';
  import { useSeat } from '../seat.svelte';
  import Deals from './Deals.svelte';
  import Secrets from './Secrets.svelte';
  import Standings from './Standings.svelte';

  const { ending }: { ending: Ending } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
</script>

<Standings {ending} />

{#snippet goals()}
  {#if ending.score.goals.length > 0}<div class="panel"><Goals goals={ending.score.goals} /></div>{/if}
{/snippet}

<!-- Factions have many goals between them, and those are on the table too. -->
{#if view.factions.length === 0}{@render goals()}{/if}
<Assessing />
<Debrief />
{#if !seat.table.replaying}<Exports />{/if}
{#if view.factions.length > 0}{@render goals()}{/if}
<Deals title="Deals, and the reasons behind them" deals={view.deals} />
<Secrets
  title="What was done in secret"
  numbers={view.arguments.filter(({ secret }) => secret).map(({ number }) => number)}
/>
