<!-- @component Everything about the table that is not a move. -->
<script lang="ts">
  import { transport } from '../../../api/transport';
  import { games } from '../../../games';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon, { type IconName } from '../../../ui/Icon.svelte';
  import { listed, midSentence } from '../../../ui/words';
  import ExpiryLine from '../../ExpiryLine.svelte';
  import { saveGame } from '../../gameFile';
  import type { PanelProps } from './panel';

  const { room, info, onclose }: PanelProps = $props();
  const others = $derived(room.places.filter((place) => place.feed !== room.held).map((place) => place.title));

  function pick(action: () => void): void {
    onclose();
    action();
  }
</script>

{#snippet item(icon: IconName, title: string, note: string, action: () => void)}
  <button class="btn quiet" onclick={() => pick(action)}>
    <Icon name={icon} /><span class="titled"><b>{title}</b> <small>{note}</small></span>
  </button>
{/snippet}

<Dialog title={info.title} {onclose}>
  {#if others.length}
    {@render item('swap', 'Pass the device', `Also playing here: ${listed(others.map(midSentence))}`, () =>
      room.hold(null),
    )}
  {/if}
  {@render item('book', 'Rulebook', 'Every rule, by its number', () => (room.rule = ''))}
  {#if transport.onDevice}
    {@render item('people', 'Seats', 'Computer players and the timer', () => (room.panel = 'seats'))}
    {#if !room.over}
      {@render item('download', 'Save to a file', 'To keep it safe, or carry on elsewhere', () => saveGame(room.saved))}
    {/if}
  {:else}
    {@render item(
      'people',
      'Seats and invitations',
      room.manager ? 'Links, computer players and the timer' : 'Who is playing, and your own link',
      () => (room.panel = 'seats'),
    )}
    {#if room.manager}
      {@render item('flag', 'People and teams', 'The door, the teams and the pause', () => (room.panel = 'people'))}
      {#if games.get(info.game)?.wordy}
        {@render item('quill', 'Moderation', 'Approve or hide what is written', () => (room.panel = 'words'))}
      {/if}
      {#if room.people?.members.length && room.seesAll}
        {@render item('check', 'Who did what', 'Each person’s arguments and talk', () => (room.panel = 'work'))}
      {/if}
    {:else if room.me}
      {@render item('flag', 'People and teams', 'Who is here, and where you sit', () => (room.panel = 'people'))}
    {/if}
    {@render item('clock', 'Deadlines and notices', 'For a game over days or weeks', () => (room.panel = 'post'))}
  {/if}
  {@render item('replay', 'Replay', 'Step through the game from the start', () => room.startReplay())}
  {#if room.seesAll && info.you !== null}
    {@render item('eye', 'See as another', 'The table through a player’s or a spectator’s eyes', () =>
      room.seeAs('public'),
    )}
  {/if}
  {#if room.over}
    {@render item('star', 'Afterwards', 'Rematch, luck and the record', () => (room.panel = 'ending'))}
  {:else}
    {@render item('die', 'Fair dice', 'How you can check them', () => (room.panel = 'ending'))}
  {/if}
  <ExpiryLine />
</Dialog>

<style>
  .btn {
    justify-content: start;
    gap: 14px;
    width: 100%;
    padding: 9px 8px;
    color: var(--velvet);
    text-align: left;
  }
  b {
    color: var(--ink);
  }
  small {
    font-weight: 400;
  }
</style>
