<!-- @component `#/editor` chooses what to work on, and `#/editor/ID` edits a kept draft. -->
<script lang="ts">
  import { loadPart } from '../games';
  import LoadFailure from '../shell/LoadFailure.svelte';
  import Notice from '../shell/Notice.svelte';
  import type { Route } from '../shell/route';
  import Chooser from './Chooser.svelte';
  import { savedDraft } from './savedDrafts';
  import Editor from './Editor.svelte';

  const { route }: { route: Route } = $props();
  const id = $derived(route.path[0]);
</script>

{#if !id}
  <Chooser purpose="editor" />
{:else}
  {#await savedDraft(id)}
    <div class="wallpaper"></div>
  {:then saved}
    {#if saved}
      {#await loadPart(saved.draft.game, (entry) => entry.editor())}
        <div class="wallpaper"></div>
      {:then Forms}
        <Editor {saved} {Forms} />
      {:catch}
        <LoadFailure />
      {/await}
    {:else}
      <Notice
        title="There is no such draft"
        text="Drafts are kept in the browser that wrote them. To move one, download it."
      >
        <a class="btn primary" href="#/editor">Write a scenario</a>
      </Notice>
    {/if}
  {/await}
{/if}
