<!-- @component What everyone may read: the brief, the teams, and the tracks to move a coin along. -->
<script lang="ts">
  import type { MatrixDraft } from '../draft';
  import { conditionText, pointsText } from './deck';
  import Objectives from './Objectives.svelte';
  import TrackBoxes from './TrackBoxes.svelte';
  import Prose from '../widgets/Prose.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const tracks = $derived(draft.tracks?.filter(({ secret }) => !secret) ?? []);
</script>

<section class="text-page" aria-label="The situation">
  <p class="kicker">For everyone to read</p>
  <h2>{draft.title}</h2>
  <Prose text={draft.brief || draft.blurb} />
  {#if draft.facts?.length}
    <h3>Facts</h3>
    <ol>
      {#each draft.facts as fact, n (n)}<li class="typed">{fact}</li>{/each}
    </ol>
  {/if}
  {#each draft.sides ?? [] as side (side.name)}
    <h3>{side.name}</h3>
    <Prose text={side.brief} />
    <ul>
      {#each draft.scoring ?? [] as line, n (n)}
        {#if line.side === side.name || line.otherwise === side.name}
          <li>{pointsText(line.points)} {line.side === side.name ? 'if' : 'unless'} {conditionText(line.when)}.</li>
        {/if}
      {/each}
    </ul>
  {/each}
  {#each draft.factions ?? [] as faction (faction.name)}
    <h3>{faction.name}</h3>
    <Prose text={faction.brief} />
    <Objectives objectives={faction.objectives?.filter((objective) => objective.public)} />
  {/each}
</section>
{#if tracks.length > 0}
  <section class="text-page" aria-label="Tracks">
    <p class="kicker">Put a coin on each shaded box</p>
    <h2>Tracks</h2>
    {#each tracks as track (track.name)}<TrackBoxes {track} />{/each}
  </section>
{/if}
