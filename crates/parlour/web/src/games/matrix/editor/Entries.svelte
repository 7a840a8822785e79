<!-- @component One named list. The entry that is open shows its form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Picture from '../art/Picture.svelte';
  import type { MatrixDraft } from '../draft';
  import EntryList from '../../../editor/fields/EntryList.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import { counterImage, subjectOf, type Pictured } from './chart';
  import EntryForm from './EntryForm.svelte';
  import { LISTS, withNewEntry, type List } from './lists';

  const { draft, list, children }: { draft: MatrixDraft; list: List; children?: Snippet } = $props();
  const work = theWork();
  const { title, noun, about } = $derived(LISTS[list]);
  const entries: (Pictured & { place?: string | null; inside?: string | null })[] = $derived(draft[list] ?? []);
</script>

<EntryList
  {list}
  count={entries.length}
  {title}
  {noun}
  {about}
  summary={(index) => [entries[index]?.name, entries[index]?.place ?? entries[index]?.inside ?? '']}
  onadd={() => work.change(withNewEntry(draft, list))}
  {children}
>
  {#snippet face(index)}
    {#if entries[index] && (noun === 'character' || noun === 'treasure')}
      <span><Picture {...subjectOf(noun, entries[index])} /></span>
    {:else if draft.counters?.[index] && noun === 'counter'}
      <img src={counterImage(draft, draft.counters[index])} alt="" width="40" height="40" />
    {/if}
  {/snippet}
  {#snippet form(index)}<EntryForm {draft} {list} {index} />{/snippet}
</EntryList>

<style>
  span {
    flex: none;
    width: 40px;
    height: 40px;
    border: 1px solid var(--ink);
  }
</style>
