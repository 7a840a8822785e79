<!-- @component The kit for the server's scenario of this `name`, or else for the draft with this `id`. -->
<script lang="ts">
  import { refused, type Answer } from '../api/answer';
  import { keepAsking } from '../api/keepAsking.svelte';
  import { readNamed } from '../editor/draft';
  import { savedDraft } from '../editor/savedDrafts';
  import { loadPart } from '../games';
  import LoadFailure from '../shell/LoadFailure.svelte';
  import Notice from '../shell/Notice.svelte';
  import { printable, type Printable } from './printable';
  import PrintKit from './PrintKit.svelte';

  const { name, id }: { name: string | undefined; id: string | null } = $props();

  async function read(): Promise<Answer<Printable>> {
    if (name) return readNamed(name).then((read) => (read.ok ? printable(read.value.draft) : read));
    const saved = await savedDraft(id ?? '');
    return saved ? printable(saved.draft) : refused({ error: 'Drafts are kept in the browser that wrote them.' });
  }

  const reading = keepAsking(read);
  const { answer } = $derived(reading);
</script>

{#if !answer}
  <div class="wallpaper"></div>
{:else if answer.ok}
  {#await loadPart(answer.value.draft.game, (entry) => entry.kit())}
    <div class="wallpaper"></div>
  {:then kit}
    <PrintKit {kit} given={answer.value} back={name ? '#/print' : `#/editor/${id}`} />
  {:catch}
    <LoadFailure />
  {/await}
{:else}
  <Notice title="This cannot be printed yet" text={answer.refusal.message}>
    {#if !name && !answer.unanswered}<a class="btn primary" href="#/editor/{id}">Mend it in the editor</a>{/if}
  </Notice>
{/if}
