<!-- @component The strip along the top of a workroom: the way back, a title, and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';

  const { back, title, children }: { back: string; title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<header>
  <a class="btn quiet" href={back} aria-label="Back"><Icon name="back" /></a>
  <h1 tabindex="-1" dir="auto" {@attach takeFocus}>{title}</h1>
  <div>{@render children()}</div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 4px 8px;
    border-bottom: 1px solid var(--gilt-dark);
    background: var(--night);
    color: var(--gilt-pale);
  }
  h1 {
    flex: 1 1 9rem;
    width: 0;
    margin: 0 8px 0 0;
    overflow: hidden;
    font-size: 1.25rem;
    line-height: 1.6;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  div {
    display: flex;
    gap: 2px;
    margin-left: auto;
  }
  header :global(.quiet) {
    padding: 0 0.6em;
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
