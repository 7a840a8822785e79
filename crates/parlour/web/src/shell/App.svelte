<script lang="ts">
  import Messages from '../ui/Messages.svelte';
  import Home from './home/Home.svelte';
  import LoadFailure from './LoadFailure.svelte';
  import Notice from './Notice.svelte';
  import { loadPage } from './pages';
  import { parseRoute, tableHref, type Route } from './route';
  import { acceptLink } from './savedTables';

  let route = $state.raw<Route>();

  /** A link's token moves to storage, and leaves the address bar and the Back button, before anything is shown. */
  async function arrive(): Promise<void> {
    const { page, path } = parseRoute(location.hash);
    if ((page === 'join' || page === 'host') && path.length === 2) {
      history.replaceState(null, '', tableHref(path[0]));
      await acceptLink(path[0], path[1], page);
    }
    scrollTo(0, 0);
    route = parseRoute(location.hash);
  }

  void arrive();
</script>

<svelte:window onhashchange={arrive} />

{#each route ? [route] : [] as shown (shown)}
  {#if shown.page === ''}
    <Home />
  {:else}
    {#await loadPage(shown.page) then Page}
      {#if Page}
        <Page route={shown} />
      {:else}
        <Notice title="There is no such page" text="If you followed an invitation, part of its link may be missing." />
      {/if}
    {:catch}
      <LoadFailure />
    {/await}
  {/if}
{/each}
<Messages />
