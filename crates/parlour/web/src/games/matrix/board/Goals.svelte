<!-- @component Goals, each marked as far as this seat can tell. -->
<script lang="ts">
  import type { Goal } from '../../../generated/matrix';
  import { assessmentsOf } from '../debrief/moments';
  import { useSeat } from '../seat.svelte';
  import { worthOf } from '../words';

  const { goals }: { goals: Goal[] } = $props();
  const seat = useSeat();
  const [MET, UNMET] = $derived(seat.view.ending ? ['Met', 'Not met'] : ['Met so far', 'Not met yet']);
</script>

{#if goals.length > 0}
  <ul class="bare stack">
    {#each goals as goal (goal.id)}
      {const { text, met } = $derived(goal)}
      <li>
        <span
          class={['mark', { met }]}
          role="img"
          aria-label={met === null ? 'For the referee to judge' : met ? MET : UNMET}
        >
          {met === null ? '?' : met ? '✓' : seat.view.ending ? '✕' : ''}
        </span>
        <span>
          <span class="typed">{text}</span>
          <span class="small worth">{worthOf(seat.view, goal)}</span>
          {#each assessmentsOf(seat.view, goal.id) as line, index (index)}<i class="small worth typed">{line}</i>{/each}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: 0.5em;
  }
  .worth {
    display: block;
  }
  .mark {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #9c8864;
    background: var(--sheet);
    text-align: center;
  }
  .met {
    background: var(--good);
    color: white;
  }
</style>
