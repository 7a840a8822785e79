<!-- @component `#/table/ID`: opens a table with the tokens that this browser has for it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Knocking from '../door/Knocking.svelte';
  import Notice from '../Notice.svelte';
  import { parseRoute, tableHref, type Route } from '../route';
  import { acceptKeys, find, unstoredKeys } from '../savedTables';
  import Cover from './Cover.svelte';
  import CutOff from './CutOff.svelte';
  import Frame from './Frame.svelte';
  import { Room } from './room.svelte';

  const { route }: { route: Route } = $props();
  const { path, query } = untrack(() => route);
  acceptKeys(path[0], query);
  const saved = find(path[0]);
  const room = saved && new Room(saved);

  onDestroy(() => room?.close());

  // Where storage is blocked or full, only the address can carry the tokens across a reload.
  $effect(() => {
    const address = room && tableHref(room.saved.id) + unstoredKeys(room.saved);
    // The page may be on its way to another.
    if (address && parseRoute(location.hash).path[0] === path[0]) history.replaceState(null, '', address);
  });

  $effect(() => {
    const { title, game } = room?.info ?? {};
    if (title !== undefined && title !== room?.saved.title) room?.remember(() => ({ title, game }));
  });
</script>

<svelte:window onbeforeunload={(event) => room?.unsent && event.preventDefault()} />

{#if !room}
  <Notice
    title="You have no seat at this table"
    text="This address opens a game only in the browser that joined it. Ask the host for an invitation: it is in the table’s menu."
  />
{:else if room.cutOff}
  <CutOff {room} />
{:else if room.held && room.me?.admitted === false}
  <Knocking feed={room.held} me={room.me} />
{:else if room.held}
  <Frame {room} />
{:else}
  <Cover {room} />
{/if}
