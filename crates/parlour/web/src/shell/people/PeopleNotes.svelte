<!-- @component Strips under the table's bar, for what waits on the people here. Held words are only counted. -->
<script lang="ts">
  import type { TableInfo } from '../../generated/core';
  import { toastRefusal } from '../../ui/attempt.svelte';
  import { counted, midSentence } from '../../ui/words';
  import type { Room } from '../table/room.svelte';
  import Request from './Request.svelte';
  import { teamsOf, titleAt, waitingOf } from './teams';

  const { room, info }: { room: Room; info: TableInfo } = $props();
  const { people, me, managing } = $derived(room);
  const playing = $derived(!room.over && !people?.controls.gathering);
  const waiting = $derived(managing && playing ? waitingOf(managing.people) : []);
  /** Whoever sends for this member's team, unless they may themselves. */
  const captain = $derived(people?.members.find(({ name, screen }) => !screen && name === room.team?.captain));
  const held = $derived(managing?.people.held.length ?? 0);
</script>

{#snippet strip(text: string, verb?: string, onclick?: () => void)}
  <div class="strip" role="status">
    <span>{text}</span>
    {#if verb}<button class="btn primary" {onclick}>{verb}</button>{/if}
  </div>
{/snippet}

{#if people?.next}{@render strip('The next game is ready.', 'Join it', () => room.rematch(false))}{/if}
{#if people && playing}
  {#if people.controls.paused}
    {const resume = (): unknown => managing && toastRefusal(managing.api.setControls({ paused: false }))}
    {@render strip('The table is paused.', managing ? 'Play on' : undefined, resume)}
  {/if}
  {#if me?.muted}
    {@render strip('The host has muted you.')}
  {:else if captain && !captain.here && room.table?.prompt}
    {@render strip(`${captain.name}, your captain, is away. The host can choose another.`)}
  {/if}
  {#if me && me.wants !== null}
    {@render strip(`You have asked to join ${midSentence(titleAt(info, me.wants))}. The host will answer.`)}
  {:else if me?.seat === null && teamsOf(people, info).length}
    {@render strip('You are watching.', 'Choose a seat', () => (room.panel = 'people'))}
  {/if}
{/if}
{#if held}{@render strip(`${counted(held, 'message')} to approve.`, 'Read', () => (room.panel = 'words'))}{/if}
{#if managing && waiting.length === 1}
  <div class="strip" role="status"><Request manager={managing} {info} member={waiting[0]} run={toastRefusal} /></div>
{:else if waiting.length}
  {@render strip(`${waiting.length} people are waiting for you.`, 'See who', () => (room.panel = 'people'))}
{/if}

<style>
  .strip {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: 36px;
    padding: 3px 10px;
    border-bottom: 1px solid var(--gilt-dark);
    background: var(--gilt-pale);
    font-size: 0.95rem;
    line-height: 1.2;
  }
  button {
    flex: none;
  }
</style>
