<!-- @component A game's rulebook, opened at `rule` if one is given. -->
<script lang="ts">
  import { keepAsking } from '../../api/keepAsking.svelte';
  import { rulebook } from '../../api/lobby';
  import Dialog from '../../ui/Dialog.svelte';
  import { anchor, renderRulebook } from './markdown';

  const { game, rule, onclose }: { game: string; rule: string; onclose: () => void } = $props();
  const text = keepAsking(() => rulebook(game));
  const { answer } = $derived(text);

  let contents = $state<HTMLDetailsElement>();

  function turnTo(id: string): boolean {
    contents?.removeAttribute('open');
    const heading = document.getElementById(id);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
    return heading !== null;
  }

  /** A clause such as M10b may have no heading but its rule's. */
  function openAtRule(): void {
    if (rule && !turnTo(anchor(rule))) turnTo(anchor(rule.replace(/[a-z]$/, '')));
  }
</script>

<Dialog title="Rulebook" {onclose} wide>
  {#if !answer}
    <p class="blank">Finding the page…</p>
  {:else if answer.ok}
    {const { html, chapters } = $derived(renderRulebook(answer.value))}
    <details bind:this={contents}>
      <summary>Contents</summary>
      <nav aria-label="Chapters">
        {#each chapters as { id, title } (id)}<button class="btn quiet" onclick={() => turnTo(id)}>
            {title}
          </button>{/each}
      </nav>
    </details>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the renderer lets no HTML or link through -->
    <article {@attach openAtRule}>{@html html}</article>
  {:else}
    <p class="error-text" role="alert">{answer.refusal.message}</p>
  {/if}
</Dialog>

<style>
  .blank {
    height: 100dvh;
  }
  details {
    position: sticky;
    top: -14px;
    margin: -14px -14px 12px;
    border-bottom: 1px solid var(--rule);
    background: var(--paper-shade);
  }
  summary {
    padding: 11px 14px;
    color: var(--velvet);
    outline-offset: -3px;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    max-height: 55dvh;
    padding: 4px;
    overflow-y: auto;
  }
  nav button {
    justify-content: start;
    padding-inline: 10px;
    font: 1.05rem/1.1 var(--serif);
    text-align: left;
  }
  article {
    max-width: 40rem;
    margin: auto;
    font: 1.1rem/1.5 var(--serif);
  }
  article :global {
    h3 {
      margin: 1.6em 0 0.5em;
      padding-bottom: 0.2em;
      border-bottom: 1px solid var(--rule);
      color: var(--velvet);
      font-size: 1.45rem;
    }
    h4,
    h5 {
      margin: 1.3em 0 0.3em;
      font-size: 1.15rem;
    }
    [id] {
      scroll-margin-top: 58px;
    }
    [id]:focus {
      border-radius: 4px;
      outline: 5px solid #f9dd90;
      background: #f9dd90;
    }
    .number {
      padding: 2px 7px;
      border-radius: 5px;
      background: var(--velvet);
      color: var(--paper);
      font: 700 0.8rem var(--sans);
      vertical-align: 0.15em;
    }
    p {
      margin: 0.5em 0;
    }
    ul,
    ol {
      margin: 1em 0;
      padding-left: 40px;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.95rem;
    }
    th,
    td {
      padding: 4px 6px;
      border-bottom: 1px solid var(--rule);
    }
    th:not([align]) {
      text-align: left;
    }
    code {
      font-size: 0.8em;
      overflow-wrap: anywhere;
    }
    pre {
      white-space: pre-wrap;
    }
    blockquote {
      margin: 0.6em 0;
      padding: 1px 12px;
      border-left: 3px solid var(--gilt);
      background: var(--paper-shade);
    }
  }
</style>
