<!-- @component One named list. The entry that is open shows its form. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Picture from '../art/Picture.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { MatrixDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import { isWithin, pathText } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import { subjectOf, type Pictured } from './chart';
  import EntryForm from './EntryForm.svelte';
  import { LISTS, withNewEntry, type List } from './lists';

  const { draft, list, children }: { draft: MatrixDraft; list: List; children?: Snippet } = $props();
  const work = theWork();
  const { title, noun, about } = $derived(LISTS[list]);
  const entries: (Pictured & { place?: string | null; inside?: string | null })[] = $derived(draft[list] ?? []);
  let section: HTMLElement;

  async function add(): Promise<void> {
    work.sought = [list, entries.length];
    work.change(withNewEntry(draft, list));
    await tick();
    const name = section.querySelector<HTMLInputElement>('li input');
    name?.focus();
    name?.select();
  }
</script>

<section class="stack" aria-label={title} data-path={list} bind:this={section}>
  <h2 class="ruled">{title}</h2>
  <p class="aside-text">{about}</p>
  <Faults path={[list]} only />
  {#if entries.length}
    <ul>
      {#each entries as entry, index (index)}
        {const open = $derived(isWithin(pathText(work.sought), pathText([list, index])))}
        <li class={{ open }} data-path={pathText([list, index])}>
          <button aria-expanded={open} onclick={() => (work.sought = open ? [list] : [list, index])}>
            {#if noun === 'character' || noun === 'treasure'}
              <span class="face"><Picture {...subjectOf(noun, entry)} /></span>
            {/if}
            <b dir="auto">{entry.name || `A ${noun} with no name`}</b>
            <small>{entry.place ?? entry.inside}</small>
            {#if work.problemsIn([list, index]).length}
              <span class="faulty"><Icon name="warning" /><span class="visually-hidden">has problems</span></span>
            {/if}
            <Icon name={open ? 'up' : 'down'} />
          </button>
          {#if open}<EntryForm {draft} {list} {index} />{/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="line">
    <button class="btn" onclick={add}><Icon name="plus" />Add a {noun}</button>
    {@render children?.()}
  </div>
</section>

<style>
  ul {
    margin: 0;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 4px;
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  li > button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: 48px;
    padding: 4px 10px;
    border: 0;
    background: var(--paper-bright);
    color: inherit;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .open > button {
    background: var(--gilt-pale);
  }
  b {
    font: 700 1.1rem/1.2 var(--serif);
  }
  small {
    flex: 1 0 20%;
    color: var(--ink-soft);
    text-align: end;
  }
  .face {
    flex: none;
    width: 40px;
    height: 40px;
    border: 1px solid var(--ink);
  }
  .faulty {
    color: var(--danger);
  }
</style>
