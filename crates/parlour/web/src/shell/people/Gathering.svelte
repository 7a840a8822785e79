<!-- @component Stands in for the game while people come in and find their teams. -->
<script lang="ts">
  import { games } from '../../games';
  import type { TableInfo } from '../../generated/core';
  import NetworkCard from '../network/NetworkCard.svelte';
  import type { Room } from '../table/room.svelte';
  import { counted, midSentence } from '../words';
  import { Attempt } from './attempt.svelte';
  import Controls from './Controls.svelte';
  import DoorCard from './DoorCard.svelte';
  import Roster from './Roster.svelte';
  import { membersAt, titleAt } from './teams';

  const { room, info }: { room: Room; info: TableInfo } = $props();
  const { managing, me } = $derived(room);
  const wordy = $derived(!!games.get(info.game)?.wordy);
  const count = $derived(room.people?.members.filter(({ admitted, screen }) => admitted && !screen).length ?? 0);
  const attempt = new Attempt();

  /** Nobody who asked to be dealt a team is left without one. */
  async function start(dealing: boolean): Promise<void> {
    if (!managing || attempt.busy) return;
    const { api, people } = managing;
    if (membersAt(people, null).length && !(await attempt.run(api.deal(false)))) return;
    // A scenario may have no characters to deal, which is no reason to wait.
    if (dealing) await api.dealParts();
    await attempt.run(api.setControls({ gathering: false }));
  }
</script>

<div class="wallpaper">
  <div class={['sheet', { managing }]}>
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
      {#if managing}
        <div class="start">
          {#if wordy}<button class="btn primary" onclick={() => start(true)}>Deal characters and start</button>{/if}
          <button class={['btn', { primary: !wordy }]} onclick={() => start(false)}>
            {wordy ? 'Start, and let teams pick' : 'Start the game'}
          </button>
        </div>
        {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
      {/if}
    </div>
  </div>
</div>

<style>
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .wallpaper {
    height: 100%;
    min-height: 0;
    padding: 10px 8px;
    overflow-y: auto;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 36px;
    max-width: 36rem;
    margin: auto;
    padding: 20px 18px;
  }
  h2,
  p[role='status'] {
    margin: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    color: var(--velvet);
  }
  summary {
    padding: 11px 0;
    font-weight: 600;
    cursor: pointer;
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .start button {
    flex: auto;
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
