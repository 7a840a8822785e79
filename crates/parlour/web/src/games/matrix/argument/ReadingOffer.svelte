<!-- @component For the referee: what an argument's words seem to do, to be made its effects with one tap. -->
<script lang="ts">
  import type { Content } from '../../../generated/matrix';
  import Do from '../widgets/Do.svelte';
  import { effectsOf, gist } from './draft';
  import { Previewed } from './previewed.svelte';

  const { argument, content }: { argument: string; content: Content } = $props();
  const amending = new Previewed(() => (content.amended ? null : { type: 'amend', argument, effects: [] }));
  const readings = $derived(amending.preview?.readings ?? []);
  const attached = $derived(gist(effectsOf(content)));
  // Effects that already are one of the readings need no second opinion.
  const offers = $derived(readings.some(({ effects }) => gist(effects) === attached) ? [] : readings);
</script>

{#if offers.length > 0}
  <div class="row" role="group" aria-label="What the words seem to do">
    <span class="small">
      {content.effects.length > 0 ? 'The words read otherwise. Use' : 'It moves no card. Attach'}
    </span>
    {#each offers as { effects, summary } (gist(effects))}
      <Do action={{ type: 'amend', argument, effects }}>{summary}</Do>
    {/each}
  </div>
{/if}

<style>
  div > :global(button) {
    max-width: 100%;
    border: 1px dashed var(--good);
    border-radius: 20px;
    color: var(--good);
    font-size: 0.9em;
    font-weight: 600;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
