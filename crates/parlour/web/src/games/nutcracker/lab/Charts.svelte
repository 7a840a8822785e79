<!-- @component What a study says of a battle alone: where things happen, and what going first is worth. -->
<script lang="ts">
  import type { Report } from '../../../generated/lab';
  import { isReal, percent, points } from '../../../lab/words';
  import Heat from './Heat.svelte';

  const { report }: { report: Report } = $props();
  const opener = $derived(report.sides.find((side) => side.going_first));
  const title = (id: string): string | undefined => report.sides.find((side) => side.id === id)?.title;
</script>

{#if report.board}
  <section class="stack">
    <h3 class="ruled">Where it happens</h3>
    <Heat {report} board={report.board} />
  </section>
{/if}
<section class="stack">
  <h3 class="ruled">Going first</h3>
  {#if opener?.going_first}
    {const { first, later, advantage } = $derived(opener.going_first)}
    <p>
      The {opener.title} win <b>{percent(first.value)}</b> of the games that they open, and
      <b>{percent(later.value)}</b> of the others.
    </p>
    <p>
      So the first move is worth <b>{points(advantage)}</b>:
      {isReal(advantage) ? 'a real difference' : 'it could be chance'}.
    </p>
  {:else if report.always_first}
    <p>In this sequence of play the {title(report.always_first)} always go first.</p>
    <p>To measure what that is worth, let dice or cards decide who plays when, or compare the sequences.</p>
  {:else}
    <p>Too few games have been played to say.</p>
  {/if}
</section>
