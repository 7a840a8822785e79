<!-- @component For an author about to throw: the effects that the referee read into their words, each of which they may decline (M5). -->
<script lang="ts">
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import { Amendments } from './amendments.svelte';
  import Deed from './Deed.svelte';

  const { argument }: { argument: string } = $props();
  const seat = useSeat();
  const amended = $derived(seat.view.arguments.some(({ id, content }) => id === argument && content?.amended));
  const amendments = new Amendments(() => (amended ? argument : null));
  const attempt = new Attempt();
  const [proposal] = $derived(amendments.readings);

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
