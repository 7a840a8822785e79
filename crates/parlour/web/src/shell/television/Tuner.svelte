<!-- @component `#/tv` asks for a code, `#/tv/CODE` comes in by it, and `#/tv?table=ID` shows that table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { doorway, joinAsScreen, PeopleApi } from '../../api/people';
  import { TableApi } from '../../api/table';
  import { transport } from '../../api/transport';
  import { Attempt } from '../../ui/attempt.svelte';
  import { NO_SUCH_CODE, tidyCode } from '../door/code';
  import CodeForm from '../door/CodeForm.svelte';
  import NeedsServer from '../NeedsServer.svelte';
  import Notice from '../Notice.svelte';
  import type { Route } from '../route';
  import { screenToken, tuneTo } from './screens';
  import Television from './Television.svelte';

  const { route }: { route: Route } = $props();
  const { path, query } = untrack(() => route);
  const code = tidyCode(path[0] ?? '');
  const id = query.get('table');
  const token = id && screenToken(id);
  const attempt = new Attempt();

  /** A browser that has been this table's screen before is the same screen again. */
  async function tune(): Promise<void> {
    const door = await attempt.run(doorway(code), NO_SUCH_CODE);
    if (!door) return;
    const old = screenToken(door.id);
    if (old && (await new PeopleApi(new TableApi(door.id, old)).people()).ok) return tuneTo(door.id, old);
    const joined = await attempt.run(joinAsScreen(code));
    if (joined) tuneTo(joined.id, joined.token);
  }

  if (code && !transport.onDevice) void tune();
</script>

{#if transport.onDevice}
  <Notice title="The room’s screen" text="A television shows a game that is on a server."><NeedsServer /></Notice>
{:else if id && token}
  <Television {id} {token} />
{:else if code && !attempt.error}
  <div class="wallpaper"></div>
{:else}
  <Notice title="The room’s screen" text="This screen will show only what everyone may see.">
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
    <div class="tuner"><CodeForm page="tv" label="The table’s code" verb="Show it" tried={code} /></div>
  </Notice>
{/if}

<style>
  /* It is read, and typed into with a remote control, from across the room. */
  :global(html:has(.tuner)) {
    font-size: max(100%, min(2.2vw, 3.6vh));
  }
</style>
