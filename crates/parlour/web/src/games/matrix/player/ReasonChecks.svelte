<!-- @component What a computer referee will make of an argument's reasons, while they are written. -->
<script lang="ts">
  import type { Case } from '../../../generated/matrix';
  import { Previewed, TYPING_MS } from '../argument/previewed.svelte';
  import { useSeat } from '../seat.svelte';

  const { made }: { made: Case } = $props();
  const seat = useSeat();
  const judged = $derived(
    seat.table.info.seats.some(({ roles, computer }) => computer && roles.includes('referee')) &&
      Boolean(made.text.trim() && made.effects?.length),
  );
  const judging = new Previewed(() => (judged ? { type: 'argue', ...made } : null), TYPING_MS);
  const checks = $derived(judging.preview?.reasons);
</script>

{#if checks?.length}
  <ul class="bare small" aria-label="Your reasons, checked">
    {#each checks as { steps, text }, index (index)}
      <li>
        <span class={['tag', { good: steps > 0, bad: steps < 0 }]}>
          {steps > 0 ? 'Counts' : steps < 0 ? 'Costs a step' : 'No step'}
        </span>
        <span class="typed">{text}</span>
      </li>
    {/each}
  </ul>
{:else if checks}
  <p class="small">Add “because…” and something true on the cards, and the throw gets easier.</p>
{/if}

<style>
  li + li {
    margin-top: 0.25em;
  }
</style>
