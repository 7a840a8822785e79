<!-- @component Moves a seat's roles to other seats of their team, or to new ones. -->
<script lang="ts">
  import type { RoleCard, TableInfo } from '../../../generated/core';
  import { midSentence, seatTitle } from '../../../ui/words';

  const { info, place, onmove }: { info: TableInfo; place: number; onmove: (role: string, to: string) => void } =
    $props();
  const seat = $derived(info.seats[place]);
  const held = $derived(info.roles.filter((role) => seat.roles.includes(role.id)));
  const team = $derived(info.roles.filter((role) => role.team === held[0]?.team).map((role) => role.id));
  const allies = $derived(info.seats.filter((other) => other.roles.some((id) => team.includes(id))));

  /** A name that no seat has had, so that no old link opens the new seat. */
  function newName({ title }: RoleCard): string {
    for (let n = 1; ; n++) {
      const name = n === 1 ? title : `${title} ${n}`;
      if (!info.seats.some((other) => other.name.toLowerCase() === name.toLowerCase())) return name;
    }
  }
</script>

{#each team.length > 1 ? held : [] as role (role.id)}
  <label class="field">
    <span>Seat for {midSentence(role.title)}</span>
    <select class="input" bind:value={() => seat.name, (to) => onmove(role.id, to)}>
      {#each allies as ally (ally.name)}<option value={ally.name}>{seatTitle(ally, info.roles)}</option>{/each}
      {#if held.length > 1}<option value={newName(role)}>A new seat</option>{/if}
    </select>
  </label>
{/each}

<style>
  .field > span,
  .field > select {
    flex-basis: 7rem;
    font-size: 0.9rem;
  }
</style>
