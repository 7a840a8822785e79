<script lang="ts">
  import Messages from '../ui/Messages.svelte';
  import { guardTaps } from '../ui/taps';
  import Home from './home/Home.svelte';
  import LoadFailure from './LoadFailure.svelte';
  import Notice from './Notice.svelte';
  import { loadPage } from './pages';
  import { parseLink, parseRoute, tableHref, type Route } from './route';
  import { acceptLink } from './savedTables';

  let route = $state.raw<Route>();

  /** A link's token moves to storage, and leaves the address bar and the Back button, before anything is shown. */
  async function arrive(): Promise<void> {
    const link = parseLink(location.hash);
    if (link) {
      history.replaceState(null, '', tableHref(link.id));
      await acceptLink(link.id, link.token, link.kind);
    }
    scrollTo(0, 0);
    route = parseRoute(location.hash);
  }

  guardTaps();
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
