<!-- @component One list of the draft. The entry that is open shows its form. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { isWithin, pathText } from '../path';
  import { theWork } from '../work.svelte';
  import Faults from './Faults.svelte';

  interface Props {
    /** Its key in the draft, and how many entries it has. */
    list: string;
    count: number;
    title: string;
    noun: string;
    about: string;
    /** An entry's heading, and a few words beside it. */
    summary: (index: number) => [heading: string, aside: string];
    face: Snippet<[number]>;
    form: Snippet<[number]>;
    onadd: () => void;
    /** More buttons. */
    children?: Snippet;
  }
  const { list, count, title, noun, about, summary, face, form, onadd, children }: Props = $props();
  const work = theWork();
  let section: HTMLElement;

  async function add(): Promise<void> {
    work.sought = [list, count];
    onadd();
    await tick();
    const first = section.querySelector<HTMLElement>('li input, li select');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }
</script>

<section class="stack" aria-label={title} data-path={list} bind:this={section}>
  <h2 class="ruled">{title}</h2>
  <p class="aside-text">{about}</p>
  <Faults path={[list]} only />
  {#if count > 0}
    <ul>
      {#each { length: count }, index}
        {const open = $derived(isWithin(pathText(work.sought), pathText([list, index])))}
        {const [heading, aside] = $derived(summary(index))}
        <li class={{ open }} data-path={pathText([list, index])}>
          <button aria-expanded={open} onclick={() => (work.sought = open ? [list] : [list, index])}>
            {@render face(index)}
            <b dir="auto">{heading || `A ${noun} with no name`}</b>
            <small>{aside}</small>
            {#if work.problemsIn([list, index]).length}
              <span class="faulty"><Icon name="warning" /><span class="visually-hidden">has problems</span></span>
            {/if}
            <Icon name={open ? 'up' : 'down'} />
          </button>
          {#if open}{@render form(index)}{/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <button class="btn" onclick={add}><Icon name="plus" />Add a {noun}</button>
    {@render children?.()}
  </div>
</section>

<style>
  ul {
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
    background: var(--paper-bright);
    text-align: start;
    overflow-wrap: anywhere;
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
  .faulty {
    color: var(--danger);
  }
</style>
