<!-- @component Everything that lies on the table: tracks, the map, cards off the map, and factions. -->
<script lang="ts">
  import Map from '../map/Map.svelte';
  import { useSeat } from '../seat.svelte';
  import CardLinks from '../widgets/CardLinks.svelte';
  import Name from '../widgets/Name.svelte';
  import { nameOf } from '../words';
  import { chartOf, piecesOf } from './chart';
  import Goals from './Goals.svelte';
  import Track from './Track.svelte';

  /** The height of the box, if everything should be in sight at once. */
  const { height }: { height?: number } = $props();
  const KEY_HEIGHT = 34;
  let above = $state(0);
  const seat = useSeat();
  const { view } = $derived(seat);
  const chart = $derived(chartOf(view));
  const astray = $derived(
    piecesOf(view)
      .filter(({ place }) => !place)
      .map(({ card }) => card),
  );
</script>

{#if !chart && view.brief}<p class="brief prose typed">{view.brief}</p>{/if}
{#if view.tracks.length > 0}
  <div class="tiles tracks" bind:clientHeight={above}>
    {#each view.tracks as track (track.id)}<Track {track} />{/each}
  </div>
{/if}
{#if chart}
  <Map {chart} height={height && height - above - KEY_HEIGHT} onpick={(card) => (seat.card = card)} />
  {#if chart.pieces.some(({ veiled, ghost }) => veiled || ghost)}
    <p class="key small">
      A violet outline marks what the table does not know. A grey card is where the table believes it to be.
    </p>
  {/if}
{/if}
<div class="tiles">
  {#if astray.length > 0}
    {const title = $derived(view.places.length > 0 ? 'Whereabouts unknown' : 'The cast')}
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <CardLinks cards={astray} />
    </section>
  {/if}
  {#each view.factions as { id, name, brief, player, private_brief, objectives } (id)}
    <section class="panel stack" aria-label={name}>
      <div class="row">
        <h2 class="grow">{name}</h2>
        {#if player !== null && nameOf(view, player) !== name}<Name who={player} />{/if}
      </div>
      {#if brief}<p class="prose typed">{brief}</p>{/if}
      {#if private_brief}<p class="panel hushed typed"><span class="tag secret">Private</span> {private_brief}</p>{/if}
      <Goals goals={objectives} />
    </section>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 0.6em;
    padding: 0.6em;
  }
  .tracks {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.4em;
  }
  .tiles:not(:has(*)) {
    display: none;
  }
  .brief {
    max-width: 44em;
    margin: auto;
    padding: 1em;
    font-style: italic;
  }
  .key {
    padding: 0.3em 0.7em;
    font-size: 14px;
  }
</style>
