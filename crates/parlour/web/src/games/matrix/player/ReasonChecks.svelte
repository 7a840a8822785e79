<!-- @component What a computer referee will make of an argument's reasons, while they are written. -->
<script lang="ts">
  import type { Case, ReasonCheck } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';

  const { made }: { made: Case } = $props();
  const seat = useSeat();
  const PAUSE_MS = 400;
  const judged = $derived(
    seat.table.info.seats.some(({ roles, computer }) => computer && roles.includes('referee')) &&
      Boolean(made.text.trim() && made.effects?.length),
  );
  const question = $derived(judged ? JSON.stringify(made) : null);
  let checks: ReasonCheck[] | null = $state(null);

  $effect(() => {
    if (question === null) return void (checks = null);
    const asked = JSON.parse(question) as Case;
    let current = true;
    const timer = setTimeout(async (): Promise<void> => {
      const answer = await seat.preview({ type: 'argue', ...asked });
      if (current) checks = answer.ok ? (answer.value?.reasons ?? null) : null;
    }, PAUSE_MS);
    return (): void => {
      current = false;
      clearTimeout(timer);
    };
  });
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
