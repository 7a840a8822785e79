<!-- @component `#/print` chooses a scenario. `#/print/NAME` prints one of the server's, `#/print?draft=ID` a draft. -->
<script lang="ts">
  import Chooser from '../editor/Chooser.svelte';
  import { readNamed, settled } from '../editor/draft';
  import { savedDraft } from '../editor/savedDrafts';
  import Notice from '../shell/Notice.svelte';
  import type { Route } from '../shell/route';
  import PrintKit from './PrintKit.svelte';

  const { route }: { route: Route } = $props();
  const name = $derived(route.path[0]);
  const id = $derived(route.query.get('draft'));
  const kept = $derived(id === null ? null : savedDraft(id));
  const reading = $derived(name ? readNamed(name) : kept && settled(kept));
</script>

{#if reading}
  {#await reading}
    <div class="wallpaper"></div>
  {:then answer}
    {#if answer.ok}
      <PrintKit draft={answer.value.draft} back={kept ? `#/editor/${id}` : '#/print'} />
    {:else}
      <Notice title="This cannot be printed yet" text={answer.refusal.message}>
        {#if kept}<a class="btn primary" href="#/editor/{id}">Mend it in the editor</a>{/if}
      </Notice>
    {/if}
  {/await}
{:else}
  <Chooser purpose="print" />
{/if}
