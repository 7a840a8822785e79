<!-- @component A seat's papers: a player's private ones or the referee's, then what is on the record. -->
<script lang="ts">
  import Goals from '../board/Goals.svelte';
  import { useSeat } from '../seat.svelte';
  import Deals from '../story/Deals.svelte';
  import Record from '../story/Record.svelte';
  import Secrets from '../story/Secrets.svelte';
  import Briefing from './Briefing.svelte';
  import Prose from '../widgets/Prose.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
  const { dossier, desk } = $derived(view);
</script>

{#if dossier}
  <Briefing {dossier} />
{:else if desk && desk.score.goals.length > 0}
  <section class="panel stack hushed">
    <h2>If it ended now</h2>
    <p>{desk.score.standings.map(({ name, points }) => `${name} ${points}`).join(' · ')}</p>
    <Goals goals={desk.score.goals} />
  </section>
{/if}

{#each desk?.briefs ?? [] as { title, text }, index (index)}
  <details class="panel hushed">
    <summary>Brief: {title}</summary>
    <Prose {text} />
  </details>
{/each}

{#if dossier}
  <Secrets title="Your secrets" numbers={dossier.secrets} />
  <Secrets title="Secrets you have learned" numbers={dossier.learned} />
{:else if desk}
  <Secrets title="Secrets" numbers={desk.readers.map(({ secret }) => secret)} />
{/if}
<Deals title="Deals" deals={view.deals} />
<Record />
