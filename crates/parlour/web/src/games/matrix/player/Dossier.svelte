<!-- @component A seat's papers: a player's private ones or the referee's, then what is on the record. -->
<script lang="ts">
  import Goals from '../board/Goals.svelte';
  import { useSeat } from '../seat.svelte';
  import Record from '../story/Record.svelte';
  import Secrets from '../story/Secrets.svelte';
  import CardLinks from '../widgets/CardLinks.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
  const { dossier, desk } = $derived(view);
  const side = $derived(view.sides.find(({ id }) => id === dossier?.side));
  const briefs = $derived(dossier?.briefs ?? desk?.briefs ?? []);
</script>

{#if dossier}
  <section class="panel stack hushed" aria-label="For your eyes only">
    <p class="label">For your eyes only</p>
    {#if side}
      <h2>You serve {side.name}</h2>
      <p class="prose typed">{side.brief}</p>
    {/if}
    <Goals goals={dossier.objectives} />
    {#if dossier.characters.length > 0}<h3>Your characters</h3>
      <CardLinks cards={dossier.characters} />{/if}
    {#if dossier.knows.length > 0}
      <h3>What the table does not know</h3>
      <ul>
        {#each dossier.knows as line, index (index)}<li class="typed">{line}</li>{/each}
      </ul>
    {/if}
  </section>
{:else if desk && desk.score.goals.length > 0}
  <section class="panel stack hushed">
    <h2>If it ended now</h2>
    <p>{desk.score.standings.map(({ name, points }) => `${name} ${points}`).join(' · ')}</p>
    <Goals goals={desk.score.goals} />
  </section>
{/if}

{#each briefs as { title, text }, index (index)}
  <details class="panel hushed" open={Boolean(dossier)}>
    <summary>Brief: {title}</summary>
    <p class="prose typed">{text}</p>
  </details>
{/each}

{#if dossier}
  <Secrets title="Your secrets" numbers={dossier.secrets} />
  <Secrets title="Secrets you have learned" numbers={dossier.learned} />
{:else if desk}
  <Secrets title="Secrets" numbers={desk.readers.map(({ secret }) => secret)} />
{/if}
<Record />
