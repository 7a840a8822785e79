<!-- @component Part of the story under its turns' headings: a card for each settled argument, and lines between. -->
<script lang="ts">
  import type { ArgumentView } from '../../../generated/matrix';
  import Argument from '../argument/Argument.svelte';
  import Telling from '../referee/Telling.svelte';
  import { useSeat } from '../seat.svelte';
  import { turnName } from '../words';
  import type { Turn } from './entries';
  import Line from './Line.svelte';

  const { turns }: { turns: Turn[] } = $props();
  const seat = useSeat();

  /** A number has one outcome, which is offered on the argument that decided it, or else on the first. */
  function tellable({ id, number }: ArgumentView): boolean {
    if (!seat.view.desk || !seat.acts) return false;
    const parts = seat.view.arguments.filter((part) => part.number === number);
    const chief = parts.find(({ content }) => content?.fate === 'succeeded' || content?.fate === 'struck') ?? parts[0];
    const fate = chief.content?.fate;
    return chief.id === id && fate !== 'withdrawn' && fate !== 'struck' && !parts.some(({ live }) => live);
  }
</script>

{#each turns.filter(({ told }) => told.length > 0) as { turn, begunBy, told } (begunBy ?? 0)}
  <h3>{turnName(seat.view, turn)}</h3>
  {#each told as { entry, argument } (argument?.id ?? entry.id)}
    {#if argument}
      <Argument {argument}>
        {#if tellable(argument)}<Telling number={argument.number} margin={argument.content?.outcome.margin} />{/if}
      </Argument>
    {:else}
      <Line {entry} />
    {/if}
  {/each}
{/each}

<style>
  h3 {
    display: flex;
    gap: 0.8em;
    align-items: center;
    color: var(--wax);
  }
  h3::before,
  h3::after {
    content: '';
    flex: 1;
    border-top: 3px double var(--rule);
  }
</style>
