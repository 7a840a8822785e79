<!-- @component Everything that lies on the table: tracks, the map, cards off the map, and factions. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import CardLinks from '../widgets/CardLinks.svelte';
  import Name from '../widgets/Name.svelte';
  import Prose from '../widgets/Prose.svelte';
  import { nameOf } from '../words';
  import { chartOf, piecesOf, tintOf } from './chart';
  import Goals from './Goals.svelte';
  import Table from './Table.svelte';
  import Track from './Track.svelte';

  /** The height of the box, if everything should be in sight at once. */
  const { height }: { height?: number } = $props();
  const KEY_HEIGHT = 34;
  let above = $state(0);
  const seat = useSeat();
  const { view } = $derived(seat);
  const chart = $derived.by(() => {
    const all = chartOf(view);
    return all && !seat.acts ? { ...all, pieces: all.pieces.map((piece) => ({ ...piece, movable: false })) } : all;
  });
  /** Once play has begun, the tracks matter more. */
  const briefFirst = $derived(view.phase === 'picking' || view.tracks.length === 0);
  const astray = $derived(
    piecesOf(view)
      .filter(({ place, position }) => !place && !position)
      .map(({ card }) => card),
  );
</script>

{#snippet situation()}
  {#if !chart && view.brief}<div class="brief"><Prose text={view.brief} /></div>{/if}
{/snippet}

{#if briefFirst}{@render situation()}{/if}
{#if view.tracks.length > 0}
  <div class={['tiles tracks', { compact: view.geography }]} bind:clientHeight={above}>
    {#each view.tracks as track (track.id)}<Track {track} compact={view.geography !== null} />{/each}
  </div>
{/if}
{#if chart}
  <Table {chart} height={height && height - above - KEY_HEIGHT} />
{/if}
<div class="tiles">
  {#if astray.length > 0}
    {const title = $derived(view.places.length > 0 ? 'Whereabouts unknown' : 'The cast')}
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <CardLinks cards={astray} />
    </section>
  {/if}
  {#each view.factions as { id, name, brief, player, private_brief, objectives, out } (id)}
    <section class="panel stack" aria-label={name}>
      <div class="row">
        {#if view.geography}<span class="swatch" style:background={tintOf(view, id)}></span>{/if}
        <h2 class="grow">{name}</h2>
        {#if player !== null && nameOf(view, player) !== name}<Name who={player} />{/if}
        {#if out}<span class="tag">Out of play</span>{:else if player === null}<span class="tag">No player</span>{/if}
      </div>
      {#if brief}<Prose text={brief} />{/if}
      {#if private_brief}<div class="panel hushed">
          <span class="tag secret">Private</span><Prose text={private_brief} />
        </div>{/if}
      <Goals goals={objectives} />
    </section>
  {/each}
</div>
{#if !briefFirst}{@render situation()}{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 0.6em;
    padding: 0.6em;
  }
  .tracks {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10.5em), 1fr));
    gap: 0.4em;
  }
  .compact {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5em), 1fr));
  }
  /* On a phone they make one row to swipe along, and leave the screen to the map. */
  @media (max-width: 560px) {
    .compact {
      grid-auto-columns: minmax(9.5em, max-content);
      grid-auto-flow: column;
      grid-template-columns: none;
      overflow-x: auto;
    }
  }
  .swatch {
    width: 1.1em;
    height: 1.1em;
    border-radius: 3px;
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
</style>
