<!-- @component A brief or a report, in simple Markdown. -->
<script lang="ts">
  import { proseHtml } from '../markup/prose';

  const { text = '' }: { text?: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the writer lets no HTML or link through -->
<div class="prose" dir="auto">{@html proseHtml(text).source}</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  div > :global(* + *) {
    margin-top: 0.6em;
  }
  div > :global(.heading) {
    break-after: avoid;
  }
  div > :global(.heading + *) {
    margin-top: 0.1em;
  }
  div :global(blockquote) {
    margin-inline: 0;
    padding-left: 0.8em;
    border-left: 3px solid var(--rule);
  }
</style>
