<!-- @component What everyone may read: the brief, the teams, and the tracks to move a coin along. -->
<script lang="ts">
  import type { MatrixDraft } from '../draft';
  import { upTo } from '../../../print/paper';
  import { conditionText, pointsText } from './deck';
  import Objectives from './Objectives.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  /** A longer track is kept in pencil. */
  const MOST_BOXES = 33;
</script>

<section class="text-page" aria-label="The situation">
  <p class="kicker">For everyone to read</p>
  <h2>{draft.title}</h2>
  <p class="typed">{draft.brief || draft.blurb}</p>
  {#each draft.sides ?? [] as side (side.name)}
    <h3>{side.name}</h3>
    <p class="typed">{side.brief}</p>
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
    <p class="typed">{faction.brief}</p>
    <Objectives objectives={faction.objectives?.filter((objective) => objective.public)} />
  {/each}
</section>
{#if draft.tracks?.length}
  <section class="text-page" aria-label="Tracks">
    <p class="kicker">Put a coin on each shaded box</p>
    <h2>Tracks</h2>
    {#each draft.tracks as track (track.name)}
      {const [min, max] = $derived([track.min ?? 0, track.max ?? 10])}
      {const start = $derived(track.start ?? min)}
      <div class="track">
        <h3>{track.name}</h3>
        <p class="typed">{track.description}</p>
        {#if max - min < MOST_BOXES && Math.max(max, -min) < 10_000}
          <div class="boxes">
            {#each upTo(max - min + 1) as n (n)}<b class={{ start: min + n === start }}>{min + n}</b>{/each}
          </div>
        {:else}<p>Keep this in pencil. It runs from {min} to {max}, and starts at {start}.</p>{/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  .track {
    break-inside: avoid;
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(11, minmax(0, 1fr));
    gap: 1mm;
  }
  b {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    border: 0.75pt solid;
    font-size: 1.2em;
  }
  .start {
    background: var(--gilt-pale);
  }
</style>
