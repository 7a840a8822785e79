<!-- @component What surrounds a game: a slim bar, the game in all the remaining space, and the dialogs. -->
<script lang="ts">
  import { transport } from '../../api/transport';
  import { loadPart } from '../../games';
  import Unloaded from '../../ui/Unloaded.svelte';
  import { edition } from '../edition';
  import Gathering from '../people/Gathering.svelte';
  import PeopleNotes from '../people/PeopleNotes.svelte';
  import PostNotes from '../post/PostNotes.svelte';
  import LazyRulebook from '../rulebook/LazyRulebook.svelte';
  import { unstoredKeys } from '../savedTables';
  import DiceEntry from './DiceEntry.svelte';
  import ExpiryNote from './ExpiryNote.svelte';
  import ModelNote from './ModelNote.svelte';
  import Menu from './panels/Menu.svelte';
  import type { Room } from './room.svelte';
  import TableNote from './TableNote.svelte';
  import TopBar from './TopBar.svelte';
  import WatchBar from './WatchBar.svelte';

  const { room }: { room: Room } = $props();

  /** Lets the other seats' pages arrive, and the game begin its animation, before the device changes seat. */
  const HANDOVER_MS = 350;
  const game = $derived(room.info?.game);
  const loading = $derived(game && loadPart(game, (entry) => entry.play()));
  const asked = $derived(room.held?.shown?.prompt);
  const yourTurn = $derived(!room.people?.controls.gathering && room.places.some((place) => place.asked));
  const consults = $derived(room.info?.seats.some((seat) => seat.computer === 'model' && seat.roles.length));
  const close = (): null => (room.panel = null);
  const PANELS = {
    seats: () => import('./panels/Seats.svelte'),
    people: () => import('../people/PeoplePanel.svelte'),
    team: () => import('../people/TeamTalk.svelte'),
    words: () => import('../people/WordsPanel.svelte'),
    work: () => import('../people/WorkPanel.svelte'),
    post: () => import('../post/PostPanel.svelte'),
    ending: () => import('./panels/Ending.svelte'),
  };

  $effect(() => {
    const { people, panel } = room;
    if (!people || !room.info || transport.onDevice) return;
    const peopled = people.door !== 'shut' || people.members.length > 0 || people.controls.hold;
    if (peopled || people.controls.paused || (panel && panel !== 'menu' && panel !== 'ending')) room.host();
  });

  $effect(() => {
    const { table, next, panel, rule, saved } = room;
    if (!next || !saved.shared || !table || table.readOnly || panel || rule !== null) return;
    if (table.handover !== 'open' && table.handover !== 'cover') return;
    const open = table.handover === 'open';
    const timer = setTimeout(() => (open ? room.passTo(next) : room.hold(null)), HANDOVER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{yourTurn ? '● Your turn · ' : ''}{room.saved.title || 'A table'} · Parlour</title></svelte:head>

{#snippet failed()}
  <div class="pause" role="alert">
    <p>This could not be shown. The game itself is safe.</p>
    <button class="btn" onclick={() => location.reload()}>Reload</button>
  </div>
{/snippet}

{#snippet waiting()}
  <p class="pause">
    {room.replay?.error ?? room.held?.trouble ?? (room.offline ? transport.unreachable : 'Laying the table…')}
  </p>
{/snippet}

<div class="frame">
  {#key room.held}<TopBar {room} />{/key}
  {#if room.replay || room.borrowed}<WatchBar {room} />{/if}
  {#if consults && !room.over && !room.replay}<ModelNote />{/if}
  {#if unstoredKeys(room.saved)}
    <TableNote>
      This browser is not letting Parlour remember your seat, so the page’s address now holds its key. Bookmark it, and
      do not pass it on.
    </TableNote>
  {/if}
  {#if room.saved.warnings?.length}
    <TableNote><strong>{room.saved.warnings.join(' ')}</strong></TableNote>
  {/if}
  {#if !room.saved.guided}<ExpiryNote />{/if}
  <edition.TableNote {room} />
  {#if room.info && !room.replay}<PeopleNotes {room} info={room.info} />{/if}
  {#if room.info && !room.replay}<PostNotes {room} />{/if}
  {#await loading}
    <main>{@render waiting()}</main>
  {:then Game}
    <main data-table={room.table && !room.offline ? 'live' : undefined}>
      {#each room.table ? [room.table] : [] as table (table)}
        <svelte:boundary onerror={(error) => console.error(error)} {failed}>
          {#if room.people?.controls.gathering}<Gathering {room} info={table.info} />{:else if Game}<Game
              {table}
            />{/if}
        </svelte:boundary>
        {#if asked?.throw && !room.replay && table.handover !== 'wait'}
          {#key asked.id}<DiceEntry {table} need={asked.throw} />{/key}
        {/if}
      {:else}
        {@render waiting()}
      {/each}
    </main>
  {:catch}
    <main>{@render failed()}</main>
  {/await}
</div>

{#if room.info}
  {#if room.panel === 'menu'}
    <Menu {room} info={room.info} onclose={close} />
  {:else if room.panel}
    {#await PANELS[room.panel]() then { default: Panel }}
      <Panel {room} info={room.info} onclose={close} />
    {:catch}
      <Unloaded onclose={close} />
    {/await}
  {/if}
  {#if room.rule !== null}
    <LazyRulebook game={room.info.game} rule={room.rule} onclose={() => (room.rule = null)} />
  {/if}
{/if}

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size;
    isolation: isolate;
    overflow: hidden;
  }
  /* A game may take the bar's room too, if it has its own way out. */
  .frame:has(:global([data-whole-screen])) > :global(header) {
    display: none;
  }
  .pause {
    display: grid;
    place-content: center;
    height: 100%;
    padding: 24px;
    color: var(--gilt-pale);
    font: italic 1.2rem var(--serif);
    text-align: center;
    gap: 1em;
  }
</style>
