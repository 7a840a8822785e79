<!-- @component Marks an argument for the debrief with one tap, in a scenario that has one. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';

  const { argument }: { argument: string } = $props();
  const seat = useSeat();
  const { debrief, desk } = $derived(seat.view);
  const mark = $derived(debrief.moments.find((moment) => moment.argument === argument));
</script>

{#if desk && seat.acts && debrief.questions.length > 0}
  <Do
    class="quiet"
    title="Mark for the debrief. Only you see it."
    aria-label="Mark argument {argument} for the debrief"
    aria-pressed={mark !== undefined}
    action={mark ? { type: 'unmark', moment: mark.number } : { type: 'mark', argument }}
  >
    <span>{mark ? '★' : '☆'}</span>
  </Do>
{/if}

<style>
  span {
    font-size: 1.4em;
    line-height: 1;
  }
</style>
