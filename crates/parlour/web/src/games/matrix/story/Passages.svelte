<!-- @component Part of the story under its turns' headings: a card for each settled argument, and lines between. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import { turnName } from '../words';
  import type { Turn } from './entries';
  import Line from './Line.svelte';
  import Settled from './Settled.svelte';

  const { turns }: { turns: Turn[] } = $props();
  const seat = useSeat();
</script>

{#each turns.filter(({ told }) => told.length > 0) as { turn, begunBy, told } (begunBy ?? 0)}
  <h3>{turnName(seat.view, turn)}</h3>
  {#each told as { entry, argument } (argument?.id ?? entry.id)}
    {#if argument}<Settled {argument} />{:else}<Line {entry} />{/if}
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
