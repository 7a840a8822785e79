<!-- @component Who argues aloud, for the referee to enter (M24). -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { toastRefusal } from '../../../ui/attempt.svelte';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';

  const seat = useSeat();
  const { players } = $derived(seat.view);
  const present = $derived(players.filter(({ in_room }) => in_room).map(({ id }) => id));

  const seatAll = (chosen: Who[]): unknown => toastRefusal(seat.act({ type: 'room', players: chosen }));
</script>

<label class="check">
  <input
    type="checkbox"
    checked={present.length > 0}
    onchange={({ currentTarget }) => seatAll(currentTarget.checked ? players.map(({ id }) => id) : [])}
  />We argue aloud, and I enter it
</label>
{#if present.length > 0}
  <details>
    <summary class="small">
      {present.length < players.length
        ? `${present.length} of ${players.length} are in the room`
        : 'Some use a device?'}
    </summary>
    <Chips label="In the room" options={named(players)} bind:value={() => present, seatAll} />
  </details>
{/if}
