<!-- @component The free moves that a player has left. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import { mention } from '../words';
  import Move from './Move.svelte';

  const seat = useSeat();
  const { view } = $derived(seat);
  const free = $derived(view.characters.filter(({ id }) => view.may.moves.some(({ character }) => character === id)));
  const movers = $derived(free.filter(({ counter }) => !counter));
</script>

{#if movers.length > 0 || view.may.ready}
  <section class={['panel stack', { asked: view.may.ready }]} aria-label="Free moves">
    <div class="row">
      <h2>Free moves</h2>
      {#if view.may.take_back}
        <Do class="quiet" action={{ type: 'take_back' }}>
          ↶ Take back the move of {mention(view, view.may.take_back)}
        </Do>
      {/if}
      {#if view.may.ready}<Do class="primary" action={{ type: 'ready' }}>Done moving</Do>{/if}
    </div>
    {#if free.length > movers.length}<p class="small">
        Drag your counters on the map, or tap one and then its new spot.
      </p>
      {#if !seat.mapInSight}<div>
          <button type="button" onclick={() => (seat.tab = 'map')}>Go to the map</button>
        </div>{/if}
    {/if}
    {#each movers as { id, name, place } (id)}
      <div class="mover">
        <Face card={id} size={3} />
        <div class="stack">
          <p><b>{name}</b> <span class="small">in {mention(view, place)}</span></p>
          {#each view.may.moves.filter(({ character }) => character === id) as offer (offer.manner)}<Move
              {offer}
            />{/each}
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  h2 {
    flex: auto;
  }
  .mover {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6em;
    font-size: 0.93em;
  }
  .mover > .stack {
    gap: 0.25em;
  }
</style>
