<!-- @component A track to move a coin along. -->
<script lang="ts">
  import type { TrackDraft } from '../../../generated/matrix';
  import { upTo } from '../../../print/paper';

  const { track }: { track: TrackDraft } = $props();
  /** A longer track is kept in pencil. */
  const MOST_BOXES = 33;
  const { name, description, faction, secret, steps = [] } = $derived(track);
  const min = $derived(track.min ?? 0);
  const max = $derived(track.max ?? (steps.length > 0 ? min + steps.length - 1 : 10));
  const start = $derived(track.start ?? min);
</script>

<div class="track">
  <h3>{name}{faction ? ` (${faction})` : ''}{secret ? ': secret' : ''}</h3>
  <p class="typed">{description}</p>
  {#if (max - min < MOST_BOXES || steps.length > 0) && Math.max(max, -min) < 10_000}
    <div class={['boxes', { labelled: steps.length > 0 }]}>
      {#each upTo(max - min + 1) as n (n)}<b class={{ start: min + n === start }}>{steps[n] ?? min + n}</b>{/each}
    </div>
  {:else}<p>Keep this in pencil. It runs from {min} to {max}, and starts at {start}.</p>{/if}
</div>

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
  .labelled {
    grid-template-columns: repeat(auto-fit, minmax(24mm, 1fr));
  }
  .labelled b {
    min-height: 15mm;
    padding: 1mm;
    aspect-ratio: auto;
    font-size: 0.85em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .start {
    background: var(--gilt-pale);
  }
</style>
