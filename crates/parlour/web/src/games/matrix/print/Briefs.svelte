<!-- @component Private briefs: a page for each faction, and strips to cut apart for characters. -->
<script lang="ts">
  import type { MatrixDraft } from '../draft';
  import { startOf } from './deck';
  import Objectives from './Objectives.svelte';
  import TrackBoxes from './TrackBoxes.svelte';
  import Prose from '../widgets/Prose.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const briefed = $derived(draft.characters?.filter((card) => card.private_brief) ?? []);
</script>

{#each draft.factions?.filter(({ status }) => status !== 'unplayed') ?? [] as faction (faction.name)}
  {const cast = $derived(
    [...(draft.characters ?? []), ...(draft.counters ?? [])].filter((card) => card.faction === faction.name),
  )}
  <section class="text-page" aria-label="Private brief: {faction.name}">
    <p class="kicker">Private brief · {draft.title}</p>
    <h2>{faction.name}</h2>
    <Prose text={faction.brief} />
    {#if faction.private_brief}
      <h3>What only you know</h3>
      <Prose text={faction.private_brief} />
    {/if}
    {#if faction.objectives?.length}
      <h3>Your objectives</h3>
      <Objectives objectives={faction.objectives} />
    {/if}
    {#if cast.length}
      <h3>At your command</h3>
      <ul>
        {#each cast as card (card.name)}<li><b>{card.name}</b>{startOf(card)}</li>{/each}
      </ul>
    {/if}
    {#each draft.tracks?.filter((it) => it.secret && it.faction === faction.name) ?? [] as track (track.name)}<TrackBoxes
        {track}
      />{/each}
    <div class="notes">
      <h3>Your arguments</h3>
      <p>Say one thing that happens next, and give your reasons. What succeeds is a fact, on which you can build.</p>
      {#each { length: 10 }, n (n)}<hr />{/each}
    </div>
  </section>
{/each}
{#if briefed.length}
  <section class="text-page" aria-label="Characters’ private briefs">
    {#each briefed as card (card.name)}
      <div class="strip">
        <p class="kicker">Private brief, for whoever plays</p>
        <h2>{card.name}</h2>
        <Prose text={card.private_brief} />
      </div>
    {/each}
  </section>
{/if}

<style>
  .notes {
    break-inside: avoid;
  }
  hr {
    margin: 9mm 0 0;
    border: 0;
    border-bottom: 0.5pt solid #a99a86;
  }
  .strip {
    padding: 6mm 0;
    border-bottom: 0.5pt dashed;
    break-inside: avoid;
  }
</style>
