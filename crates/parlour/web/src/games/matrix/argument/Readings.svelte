<!-- @component What else a draft's words may mean, what stands in a deed's way, or that they will move no card. -->
<script lang="ts">
  import type { Reading } from '../../../generated/matrix';
  import { chosen, gist, type Draft } from './draft';
  import type { Reader } from './reader.svelte';

  let { draft = $bindable(), reader }: { draft: Draft; reader: Reader } = $props();
  const taken = (reading: Reading | null): boolean => reading !== null && gist(reading.effects) === gist(draft.effects);
  const others = $derived(reader.readings.filter((reading) => !taken(reading)));
  const obstacles = $derived(reader.obstacles.filter(({ whole }) => !taken(whole)));
  const inert = $derived(reader.read !== null && draft.effects.length === 0);
</script>

{#snippet choice(reading: Reading, words: string)}
  <button type="button" class="other" onclick={() => (draft.effects = chosen(reading))}>{words}</button>
{/snippet}

<div class="stack" aria-live="polite" data-read={reader.current}>
  {#each obstacles as { deed, why, step, whole } (deed)}
    <div class="warning stack" role="group" aria-label="Not yet possible: {deed}">
      {#if taken(step)}
        <p class="typed">This is the first step only. Still to do: <b>{deed}</b>.</p>
      {:else}
        <p class="typed">{why}</p>
      {/if}
      {#if step || whole}
        <div class="row">
          {#if step && !taken(step)}{@render choice(step, step.words.at(-1) ?? '')}{/if}
          {#if whole}{@render choice(whole, `All at once: ${whole.summary}`)}{/if}
        </div>
      {/if}
    </div>
  {/each}
  {#if inert}
    <p class="small">
      {obstacles.length + others.length > 0 ? 'As it stands, this' : 'This is only story: it'} will move no card.
    </p>
  {/if}
  {#if others.length > 0}
    <div class="row" role="group" aria-label="Other readings">
      <span class="small">Did you mean</span>
      {#each others as reading (gist(reading.effects))}{@render choice(reading, reading.summary)}{/each}
    </div>
  {/if}
  {#if reader.held}<p class="small"><b>That is how your words were read.</b> If it is right, send them again.</p>{/if}
</div>

<style>
  [aria-live]:not(:has(*)) {
    position: absolute;
  }
  div.stack {
    gap: 0.4em;
  }
  .other {
    max-width: 100%;
    border-style: dashed;
    border-radius: 20px;
    font-size: 0.88em;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
