<!-- @component A game with no map, for across a room: its tracks, and each faction with its people and open goals. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Prose from '../widgets/Prose.svelte';
  import { tintOf } from './chart';
  import Goals from './Goals.svelte';
  import Track from './Track.svelte';

  const { peopleOf }: { peopleOf: (player: Who | null) => string } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  /** Rows of four at most, as even as they can be. */
  const columns = (count: number): number => Math.ceil(count / Math.ceil(count / 4)) || 1;
</script>

<div class="tracks" style:--columns={columns(view.tracks.length)}>
  {#each view.tracks as track (track.id)}<Track {track} compact />{/each}
</div>
<div class="factions" style:--columns={columns(view.factions.length)}>
  {#each view.factions as { id, name, player, objectives, out } (id)}
    {const awaited = $derived(view.players.some((each) => each.id === player && each.awaited))}
    <section class={['panel', { awaited, out }]} aria-label={name} style:--tint={tintOf(view, id)}>
      <h2>{name}</h2>
      <p><bdi>{peopleOf(player)}</bdi></p>
      <div class="goals"><Goals goals={objectives} /></div>
    </section>
  {:else}
    <Prose text={view.brief} />
  {/each}
</div>

<style>
  .tracks,
  .factions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 8px 0;
  }
  .tracks {
    font-size: 1.45em;
  }
  .factions {
    margin-bottom: 8px;
  }
  :is(.tracks, .factions) > :global(*) {
    flex: 1 1 calc(100% / var(--columns) - 8px);
    min-width: 0;
  }
  section.panel {
    padding: 0.35em 0.55em;
    border: 0;
    border-top: 0.25em solid var(--tint);
    line-height: 1.2;
  }
  h2 {
    color: var(--tint);
    font-size: 1.1em;
  }
  p {
    font-size: 0.85em;
    font-weight: 600;
  }
  .goals {
    margin-top: 0.3em;
    font-size: 0.8em;
  }
  .goals :global(.worth) {
    display: none;
  }
  section.awaited {
    box-shadow: 0 0 0 0.2em var(--tint);
  }
  .out {
    opacity: 0.5;
  }
</style>
