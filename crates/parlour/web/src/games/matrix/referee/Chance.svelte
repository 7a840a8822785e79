<!-- @component Sets the chance of an argument that the referee enters: by a rating, or by a count of pros and cons. -->
<script lang="ts">
  import type { Test } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import { weighedText } from '../words';
  import { isBare } from './keys';
  import Ratings from './Ratings.svelte';
  import Tally from './Tally.svelte';

  const { ontest, keys = false }: { ontest: (test: Test, rung?: number) => void; keys?: boolean } = $props();
  const seat = useSeat();
  const weighed = $derived(seat.view.settings.adjudication === 'pros-and-cons');
  let tally = $state({ pros: 0, cons: 0 });
  const weigh = (): void => ontest({ type: 'pros_and_cons', ...tally });

  function onkeydown(event: KeyboardEvent): void {
    const onControl = event.target instanceof Element && event.target.closest('button, a, summary');
    if (keys && weighed && seat.tab === 'play' && event.key === 'Enter' && !onControl && isBare(event)) weigh();
  }
</script>

<svelte:window {onkeydown} />

{#if weighed}
  <Tally bind:tally {keys} />
  <button type="button" class="primary" onclick={weigh}>Throw {weighedText(seat.view, tally.pros - tally.cons)}</button>
{:else}
  <Ratings {keys} onrate={(rating, rung) => ontest({ type: 'rated', rating }, rung)} />
{/if}
