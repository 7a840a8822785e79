<!-- @component `#/print` chooses a scenario. `#/print/NAME` prints one of the server's, `#/print?draft=ID` a draft. -->
<script lang="ts">
  import Chooser from '../editor/Chooser.svelte';
  import type { Route } from '../shell/route';
  import Chosen from './Chosen.svelte';

  const { route }: { route: Route } = $props();
  const name = $derived(route.path[0]);
  const id = $derived(route.query.get('draft'));
</script>

{#if name || id !== null}
  {#key name || id}<Chosen {name} {id} />{/key}
{:else}
  <Chooser purpose="print" />
{/if}
