<!-- @component Stands in for the game while people come in and find their teams. -->
<script lang="ts">
  import { games } from '../../games';
  import type { TableInfo } from '../../generated/core';
  import { counted, midSentence } from '../../ui/words';
  import NetworkCard from '../network/NetworkCard.svelte';
  import type { Room } from '../table/room.svelte';
  import Controls from './Controls.svelte';
  import DoorCard from './DoorCard.svelte';
  import Roster from './Roster.svelte';
  import StartButtons from './StartButtons.svelte';
  import { titleAt } from './teams';

  const { room, info }: { room: Room; info: TableInfo } = $props();
  const { managing, me } = $derived(room);
  const wordy = $derived(!!games.get(info.game)?.wordy);
  const count = $derived(room.people?.members.filter(({ admitted, screen }) => admitted && !screen).length ?? 0);
</script>

<div class="wallpaper">
  <div class={['sheet stack', { managing }]}>
    {#if managing}
      <div class="stack">
        <NetworkCard manages />
        <DoorCard manager={managing} />
        <details>
          <summary>The door, captains and moderation</summary>
          <div class="stack"><Controls manager={managing} {wordy} /></div>
        </details>
      </div>
    {/if}
    <div class="stack">
      {#if me && !managing}
        <h2>You’re in, <bdi>{me.name}</bdi>!</h2>
        <p role="status">
          {me.seat === null
            ? 'Choose a team, or wait to be dealt one.'
            : `You are with ${midSentence(titleAt(info, me.seat))}.`}
          The host will start the game.
        </p>
      {:else}
        <h2>{count ? `${counted(count, 'player')} here` : 'Waiting for the players'}</h2>
      {/if}
      <Roster {room} {info} />
      {#if managing}<StartButtons manager={managing} {info} />{/if}
    </div>
  </div>
</div>

<style>
  .wallpaper {
    height: 100%;
    min-height: 0;
    padding: 10px 8px 0;
    overflow-y: auto;
  }
  .sheet {
    align-items: start;
    gap: 12px 36px;
    max-width: 36rem;
    margin: 0 auto 10px;
    padding: 20px 18px;
  }
  h2,
  p[role='status'] {
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (min-width: 900px) {
    .managing {
      grid-template-columns: 26rem minmax(0, 1fr);
      max-width: 76rem;
      margin-top: 20px;
      padding: 30px;
    }
  }
</style>
