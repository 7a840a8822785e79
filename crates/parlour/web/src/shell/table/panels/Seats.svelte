<!-- @component Who sits where, the links, and what a host or referee can change. -->
<script lang="ts">
  import { listScenarios } from '../../../api/lobby';
  import { PeopleApi } from '../../../api/people';
  import { transport } from '../../../api/transport';
  import type { Choice } from '../../../generated/core';
  import { Attempt } from '../../../ui/attempt.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NeedsServer from '../../NeedsServer.svelte';
  import NetworkCard from '../../network/NetworkCard.svelte';
  import DoorCard from '../../people/DoorCard.svelte';
  import Request from '../../people/Request.svelte';
  import { waitingOf } from '../../people/teams';
  import TimerSelect from '../../TimerSelect.svelte';
  import Invitation from './Invitation.svelte';
  import type { PanelProps } from './panel';
  import SeatCard from './SeatCard.svelte';

  const { room, info, onclose }: PanelProps = $props();
  const manager = $derived(room.manager);
  let levels = $state.raw<Choice[]>([]);
  const attempt = new Attempt();

  async function findLevels(): Promise<void> {
    // The panel may have gone by the time that they come.
    const played = info.game;
    const scenarios = manager && (await attempt.run(listScenarios()));
    levels = scenarios?.find(({ game }) => game === played)?.about.levels ?? [];
  }

  async function makeWatchLink(): Promise<void> {
    const made = manager && (await attempt.run(manager.watchLink()));
    if (made) room.remember(() => ({ watch: made.token }));
  }

  async function revokeWatchLinks(): Promise<void> {
    if (manager && (await attempt.run(new PeopleApi(manager).revokeSpectators())))
      room.remember(() => ({ watch: undefined }));
  }

  void findLevels();
</script>

<Dialog title={transport.onDevice ? 'Seats' : 'Seats and invitations'} {onclose}>
  <div class="stack">
    {#if !transport.onDevice}<NetworkCard manages={!!manager} />{/if}
    {#if room.managing && !room.over && !transport.onDevice}
      <DoorCard manager={room.managing} />
      {#each waitingOf(room.managing.people) as member (member.id)}
        <Request manager={room.managing} {info} {member} run={(asking) => attempt.run(asking)} />
      {/each}
    {/if}
    {#each info.seats as seat, place (place)}
      {#if seat.roles.length}<SeatCard {room} {info} {place} {levels} />{/if}
    {/each}
    <NeedsServer />
    {#if manager && !transport.onDevice}
      <h3 class="ruled">Spectators</h3>
      <p class="aside-text">They see only what is public.</p>
      {#if room.saved.watch}
        <Invitation id={room.saved.id} token={room.saved.watch} name="spectators" />
        <button class="btn" onclick={revokeWatchLinks}>Cut off every spectator’s link</button>
      {:else}
        <button class="btn" onclick={makeWatchLink}>Make a spectators’ link</button>
      {/if}
    {/if}
    {#if manager && !room.over}
      <h3 class="ruled">Timer</h3>
      <TimerSelect
        seconds={info.turn_seconds}
        onchoose={(seconds) => manager && attempt.run(manager.setTimer(seconds))}
      />
    {/if}
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
  </div>
</Dialog>
