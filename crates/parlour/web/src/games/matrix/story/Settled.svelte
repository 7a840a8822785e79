<!-- @component A settled argument's card, on which the referee may say what happened. -->
<script lang="ts">
  import type { ArgumentView } from '../../../generated/matrix';
  import Argument from '../argument/Argument.svelte';
  import Telling from '../referee/Telling.svelte';
  import { useSeat } from '../seat.svelte';

  const { argument }: { argument: ArgumentView } = $props();
  const seat = useSeat();
  const { id, number, content } = $derived(argument);

  /** A number has one outcome, which is offered on the argument that decided it, or else on the first. */
  const tellable = $derived.by(() => {
    if (!seat.view.desk || !seat.acts) return false;
    const parts = seat.view.arguments.filter((part) => part.number === number);
    const chief = parts.find(({ content }) => content?.fate === 'succeeded' || content?.fate === 'struck') ?? parts[0];
    const fate = chief?.content?.fate;
    return chief?.id === id && fate !== 'withdrawn' && fate !== 'struck' && !parts.some(({ live }) => live);
  });
</script>

<Argument {argument}>
  <!-- A scenario's own bands take the place of the margin. -->
  {#if tellable}<Telling {number} margin={content?.riders.cues.length ? null : content?.outcome.margin} />{/if}
</Argument>
