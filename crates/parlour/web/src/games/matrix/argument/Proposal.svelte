<!-- @component For an author about to throw: the effects that the referee read into their words, each of which they may decline (M5). -->
<script lang="ts">
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import Deed from './Deed.svelte';
  import { Previewed } from './previewed.svelte';

  const { argument }: { argument: string } = $props();
  const seat = useSeat();
  const amended = $derived(seat.view.arguments.some(({ id, content }) => id === argument && content?.amended));
  const amending = new Previewed(() => (amended ? { type: 'amend', argument, effects: [] } : null));
  const attempt = new Attempt();
  const proposal = $derived(amending.preview?.readings[0]);

  function decline(index: number): void {
    void attempt.send({ type: 'amend', argument, effects: proposal?.effects.filter((_, n) => n !== index) ?? [] });
  }
</script>

{#if proposal}
  <p class="small">The referee read your words like this. Remove what you did not mean before you throw.</p>
  <ul class="row bare" aria-label="The referee’s reading">
    {#each proposal.words as words, index (index)}<Deed {words} onremove={() => decline(index)} />{/each}
  </ul>
  <Refused refusal={attempt.refusal} />
{/if}
