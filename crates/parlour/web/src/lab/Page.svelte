<!-- @component `#/lab`, `#/lab/SCENARIO?settings=JSON`, or `#/lab?offered` for the text given to `studyScenario`. -->
<script lang="ts">
  import Notice from '../shell/Notice.svelte';
  import type { Route } from '../shell/route';
  import Lab from './Lab.svelte';
  import { open } from './opening';

  const { route }: { route: Route } = $props();
</script>

{#await open(route)}
  <div class="wallpaper"></div>
{:then opening}
  {#if typeof opening === 'string'}
    <Notice title="The Lab cannot open" text={opening} />
  {:else}
    <Lab {opening} />
  {/if}
{/await}
