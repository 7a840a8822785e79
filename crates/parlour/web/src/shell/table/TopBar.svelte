<!-- @component The table's one bar. It is 44 px high, so that a small phone has the rest for the game. -->
<script lang="ts">
  import { transport } from '../../api/transport';
  import { games } from '../../games';
  import { takeFocus } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { midSentence, seatTitle } from '../../ui/words';
  import { membersAt } from '../people/teams';
  import DueButton from '../post/DueButton.svelte';
  import Countdown from './Countdown.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const mine = $derived(room.places.find((place) => place.feed === room.held));
  const caption = $derived.by(() => {
    const { replay, borrowed, info } = room;
    const part = mine?.title ?? (room.people?.controls.gathering ? 'Gathering' : 'Watching');
    // A game of words says who sends beside the draft.
    const led = mine && info && !games.get(info.game)?.wordy && room.team?.captain && `${room.team.captain} moves`;
    if (!info || !(replay || borrowed)) return [room.me?.name, part, led].filter(Boolean).join(' · ');
    const eyes = (replay ?? borrowed)?.api.as ?? info.you ?? 'public';
    const name = eyes === 'public' ? 'a spectator' : midSentence(seatTitle(info.seats[eyes], info.roles));
    return `${replay ? 'Replay, seen' : 'Seeing'} as ${name}`;
  });
  const stopped = $derived(room.people?.controls.paused || room.people?.controls.gathering);
  const deadline = $derived(stopped ? undefined : (room.held?.shown?.prompt?.deadline ?? room.held?.shown?.deadline));
  const unjoined = $derived(
    room.info?.seats.some(
      (seat, n) => seat.roles.length && !seat.joined && !seat.computer && !membersAt(room.people, n).length,
    ),
  );
  const byHand = $derived(!room.saved.shared || room.table?.handover === 'ask' || room.table?.readOnly);
</script>

<header class={{ replaying: room.replay }}>
  <a class="btn quiet" href="#/" aria-label="Back to the parlour"><Icon name="home" /></a>
  <h1 tabindex="-1" {@attach takeFocus}>
    <span class="title">{room.saved.title || 'Parlour'}</span>
    {#if room.info}<small>{caption}</small>{/if}
  </h1>
  <span role="status">
    {#if room.offline}<span class="offline">{transport.onDevice ? 'One moment…' : 'Offline. Trying again…'}</span>{/if}
  </span>
  {#if deadline}<Countdown {deadline} />{:else if !room.replay && !room.offline}<DueButton {room} />{/if}
  {#if room.offline || room.replay}
    <!-- The notice, or the caption, needs the room. -->
  {:else if room.next && byHand}
    <button class="btn quiet" onclick={() => room.hold(null)}>
      <span class="pill">Pass to {midSentence(room.next.title)}</span>
    </button>
  {:else if room.over}
    <button class="btn quiet" onclick={() => (room.panel = 'ending')}><span class="pill">Afterwards</span></button>
  {:else if unjoined && room.manager && !room.people?.controls.gathering}
    <button class="btn quiet" onclick={() => (room.panel = 'seats')}><span class="pill">Invite</span></button>
  {/if}
  {#if room.team?.mates.length && !room.replay}
    {const unread = $derived(room.team.unread)}
    <button
      class="btn quiet"
      aria-label="Team talk{unread ? `, ${unread} new` : ''}"
      onclick={() => (room.panel = 'team')}
    >
      <Icon name="talk" />{#if unread}<span class="count">{unread}</span>{/if}
    </button>
  {:else if room.managing?.people.members.length && !room.replay}
    <IconButton icon="people" label="People" onclick={() => (room.panel = 'people')} />
  {/if}
  <IconButton
    icon="menu"
    label="Table menu"
    aria-haspopup="dialog"
    disabled={!room.info}
    onclick={() => (room.panel = 'menu')}
  />
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: var(--target);
    background: linear-gradient(#3a1518, var(--night));
    box-shadow: inset 0 -1px var(--gilt-dark);
    color: var(--gilt-pale);
  }
  .btn {
    padding: 0;
    outline-offset: -3px;
  }
  h1 {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    font-size: 1rem;
  }
  .title,
  small,
  .pill {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--paper);
    font: 0.78rem/1.2 var(--sans);
  }
  .pill,
  .offline {
    max-width: 46vw;
    padding: 7px 12px;
    border-radius: 16px;
    background: linear-gradient(var(--gilt-pale), var(--gilt));
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .count {
    min-width: 1.3em;
    margin: -1.1em 0 0 -0.9em;
    border-radius: 1em;
    background: var(--gilt-pale);
    color: var(--ink);
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .offline {
    background: var(--danger);
    color: #fff;
  }
  /* On a short screen a replay's controls take this bar's place, so that the game keeps its size. */
  @media (max-height: 700px) {
    .replaying {
      position: absolute;
      clip-path: inset(50%);
    }
    .replaying :global(.btn) {
      display: none;
    }
  }
  @media (min-width: 700px) {
    h1 {
      flex-direction: row;
      align-items: baseline;
      gap: 14px;
      font-size: 1.2rem;
    }
    small {
      font-size: 0.9rem;
    }
  }
</style>
