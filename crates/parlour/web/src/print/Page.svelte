<!-- @component `#/print` chooses a scenario. `#/print/NAME` prints one of the server's, `#/print?draft=ID` a draft. -->
<script lang="ts">
  import { refused } from '../api/answer';
  import Chooser from '../editor/Chooser.svelte';
  import { readNamed } from '../editor/draft';
  import { savedDraft } from '../editor/savedDrafts';
  import { loadPart } from '../games';
  import LoadFailure from '../shell/LoadFailure.svelte';
  import Notice from '../shell/Notice.svelte';
  import type { Route } from '../shell/route';
  import { printable } from './printable';
  import PrintKit from './PrintKit.svelte';

  const { route }: { route: Route } = $props();
  const name = $derived(route.path[0]);
  const id = $derived(route.query.get('draft'));
  const kept = $derived(!name && id !== null);

  async function read(): Promise<Awaited<ReturnType<typeof printable>>> {
    if (name) return readNamed(name).then((read) => (read.ok ? printable(read.value.draft) : read));
    const saved = await savedDraft(id ?? '');
    return saved ? printable(saved.draft) : refused({ error: 'Drafts are kept in the browser that wrote them.' });
  }
</script>

{#if name || kept}
  {#await read()}
    <div class="wallpaper"></div>
  {:then answer}
    {#if answer.ok}
      {#await loadPart(answer.value.draft.game, (entry) => entry.kit())}
        <div class="wallpaper"></div>
      {:then kit}
        <PrintKit {kit} given={answer.value} back={kept ? `#/editor/${id}` : '#/print'} />
      {:catch}
        <LoadFailure />
      {/await}
    {:else}
      <Notice title="This cannot be printed yet" text={answer.refusal.message}>
        {#if kept}<a class="btn primary" href="#/editor/{id}">Mend it in the editor</a>{/if}
      </Notice>
    {/if}
  {/await}
{:else}
  <Chooser purpose="print" />
{/if}
