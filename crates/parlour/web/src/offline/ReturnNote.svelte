<!-- @component For someone who comes back to a game on another day, and so has one worth a copy. -->
<script lang="ts">
  import { saveGame } from '../shell/gameFile';
  import type { Room } from '../shell/table/room.svelte';
  import TableNote from '../shell/table/TableNote.svelte';
  import { device } from './device.svelte';

  const { room }: { room: Room } = $props();
  const LONG_AWAY_MS = 12 * 3_600_000;
</script>

{#if room.awayMs > LONG_AWAY_MS && room.info && !room.over && !device.persisted}
  <TableNote>
    {#snippet children(dismiss)}
      Welcome back. A browser may clear a game that is left for a week.
      <button class="btn" onclick={() => saveGame(room.saved).then(dismiss)}>Save a copy</button>
    {/snippet}
  </TableNote>
{/if}

<style>
  button {
    flex: none;
    padding-inline: 10px;
  }
</style>
