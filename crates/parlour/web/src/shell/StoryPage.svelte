<!-- @component `#/story/GAME` is that game's story mode; `#/story` takes the first there is. -->
<script lang="ts">
  import { games } from '../games';
  import LoadFailure from './LoadFailure.svelte';
  import Notice from './Notice.svelte';
  import type { Route } from './route';

  const { route }: { route: Route } = $props();
  const story = $derived([...games].find(([name, { story }]) => story && name === (route.path[0] ?? name))?.[1].story);
</script>

{#if story}
  {#await story.page() then { default: Page }}<Page />{:catch}<LoadFailure />{/await}
{:else}
  <Notice title="There is no such story" text="That game has no story mode." />
{/if}
