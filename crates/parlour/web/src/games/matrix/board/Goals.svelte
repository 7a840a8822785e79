<script lang="ts">
  import type { Goal } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import { campName, midSentence } from '../words';

  const { goals }: { goals: Goal[] } = $props();
  const seat = useSeat();
  const named = (camp: string): string => midSentence(campName(seat.view, camp) ?? camp);
</script>

{#if goals.length > 0}
  <ul class="bare stack">
    {#each goals as { id, text, met, owner, otherwise, points } (id)}
      <li>
        <span
          class={['mark', { met }]}
          role="img"
          aria-label={met === null ? 'For the referee to judge' : met ? 'Met' : 'Not met'}
        >
          {met === null ? '?' : met ? '✓' : '✕'}
        </span>
        <span>
          <span class="typed">{text}</span>
          <span class="small">
            ({points} to {named(owner)}{otherwise ? `, else  ${named(otherwise)}` : ''})
          </span>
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
  .mark {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: #e3d9c3;
    text-align: center;
  }
  .met {
    background: var(--good);
    color: white;
  }
</style>
