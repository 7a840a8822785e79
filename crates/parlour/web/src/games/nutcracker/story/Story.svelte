<!-- The programme: how the battle stands, and its story so far. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import Running from '../play/Running.svelte';
  import { hasGoals, hasLegend } from '../scene';
  import type { Entry } from '../show/cues';
  import Switches from '../show/Switches.svelte';
  import Goals from './Goals.svelte';
  import Legend from './Legend.svelte';
  import Line from './Line.svelte';

  interface Props {
    view: View;
    turn: number;
    log: readonly Entry[];
    onresign: (() => void) | undefined;
    /** Changes to the child's view. */
    onchild: (() => void) | undefined;
    /** Fetches older entries, while there are any. */
    onearlier: (() => void) | undefined;
  }
  const { view, turn, log, onresign, onchild, onearlier }: Props = $props();

  const PAGE = 40;
  let length = $state(PAGE);
  let page: HTMLElement | undefined = $state();
  let height = $state(0);
  let following = true;

  const lines = $derived(log.filter(({ text, notice }, i) => text && !(notice && text === log[i - 1]?.text)));

  $effect(() => {
    if (lines.length > 0 && height > 0 && following) page?.scrollTo({ top: page.scrollHeight });
  });

  function earlier(): void {
    following = false;
    length += PAGE;
    if (length > lines.length) onearlier?.();
  }

  function onscroll(): void {
    if (page) following = page.scrollHeight - page.scrollTop - page.clientHeight < 60;
  }
</script>

<section class="card" aria-label="The story so far">
  <Running {view} {turn} />
  {#if hasGoals(view) || hasLegend(view)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="notes" role="group" aria-label="This battle" tabindex="0">
      {#if hasGoals(view)}<details open><summary>How to win</summary><Goals {view} /></details>{/if}
      {#if hasLegend(view)}<details><summary>Troops and ground</summary><Legend {view} /></details>{/if}
    </div>
  {/if}
  <!-- A region that scrolls must take the keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="page" role="group" aria-label="Story" tabindex="0" bind:this={page} bind:clientHeight={height} {onscroll}>
    {#if lines.length > length || onearlier}
      <button type="button" class="key" onclick={earlier}>Earlier</button>
    {/if}
    <ol>
      {#each lines.slice(-length) as entry (entry.id)}
        {#if entry.detail?.type === 'turn'}
          <li class="chapter">{entry.text}</li>
        {:else}
          <li class={{ notice: entry.notice }}><Line {view} {entry} /></li>
        {/if}
      {/each}
    </ol>
  </div>
  <Switches />
  <div class="foot">
    {#if onchild}
      <button type="button" class="key" onclick={onchild}><Icon name="star" />Child’s view</button>
    {/if}
    {#if onresign}
      <button type="button" class="key" onclick={onresign}><Icon name="flag" />Give up</button>
    {/if}
  </div>
</section>

<style>
  section {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }
  .notes {
    max-height: 58%;
    overflow: hidden auto;
    font-size: 13px;
    scrollbar-width: thin;
  }
  summary {
    padding: 5px 0;
    color: #8e1626;
    font: 700 15px var(--serif);
  }
  .page {
    flex: 1;
    min-height: 0;
    padding: 4px 12px 12px 0;
    overflow: hidden auto;
    border-block: 1px solid var(--gilt);
    scrollbar-width: thin;
  }
  ol {
    list-style: none;
    font: 15px/1.35 var(--serif);
  }
  li {
    margin-top: 6px;
  }
  .chapter {
    margin-top: 12px;
    color: #8e1626;
    font-weight: 700;
    text-align: center;
  }
  .notice {
    color: var(--ink-soft);
    font-size: 0.85em;
    font-style: italic;
  }
  .foot {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }
</style>
