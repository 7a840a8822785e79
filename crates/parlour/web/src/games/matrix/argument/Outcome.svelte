<!-- @component What came of an argument, in the referee's words. -->
<script lang="ts">
  import type { OutcomeView } from '../../../generated/matrix';
  import { capitalised } from '../../../ui/words';

  const { outcome, number }: { outcome: OutcomeView; number: number } = $props();
</script>

{#if outcome.text}
  <div class="told">
    <p class="small">What happened, as fact {number}</p>
    <p class="prose typed" dir="auto">{outcome.text}</p>
    {#if outcome.effects.length > 0}
      <ul class="effects" aria-label="Consequences">
        {#each outcome.effects as { text }, index (index)}<li class="typed">{capitalised(text)}</li>{/each}
      </ul>
    {/if}
  </div>
{:else if outcome.narration}
  <p class="told prose typed" dir="auto"><i>{outcome.narration}</i></p>
{:else if outcome.allowed}
  <p class="small">The referee ruled that it just happens.</p>
{/if}

<style>
  .told {
    padding: 0.1em 0.7em;
    border-left: 4px double var(--gilt-dark);
  }
</style>
