<!-- @component Before the first turn: who has picked what, and the way to begin. -->
<script lang="ts">
  import type { Desk } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { campName } from '../words';
  import Awaited from './Awaited.svelte';
  import Room from './Room.svelte';

  const { desk }: { desk: Desk } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
</script>

<section class={['panel stack', { asked: desk.begin }]}>
  <h2>The players</h2>
  {#each view.players as { id, name, side, faction } (id)}
    {const character = $derived(view.characters.find(({ controller }) => controller === id))}
    {const part = $derived(campName(view, faction) ?? character?.name)}
    <div class="row">
      <Face card={character?.id} />
      <span class="grow"><Name who={id} /> {part === name ? '' : part}</span>
      {#if side}<span class="tag secret">{campName(view, side)}</span>{/if}
      {#if desk.awaited.some(({ player }) => player === id)}<Awaited player={id} />{/if}
    </div>
  {/each}
  <Room />
  {#each desk.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
  <div class="row">
    <Do class="primary" disabled={!desk.begin} action={{ type: 'begin' }}>Begin the game</Do>
    {#if desk.deal_sides}<Do action={{ type: 'deal_sides' }}>Deal the sides</Do>{/if}
    <button type="button" onclick={() => seat.table.open('seats')}>Invite</button>
  </div>
</section>
