<!-- @component Who sees a change: the table (`undefined`), or only some players. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';

  let { to = $bindable() }: { to: Who[] | undefined } = $props();
  const seat = useSeat();
</script>

<label class="check">
  <input type="checkbox" bind:checked={() => to !== undefined, (hidden) => (to = hidden ? [] : undefined)} />Out of the
  table’s sight
</label>
{#if to}<Chips label="Seen only by" options={named(seat.view.players)} bind:value={to} />{/if}
