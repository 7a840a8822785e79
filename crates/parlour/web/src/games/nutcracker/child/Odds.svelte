<!-- The chances of a planned move: a face for each side in a fight, or for a shot, six dice with the lucky ones lit. -->
<script lang="ts">
  import type { Preview, View } from '../../../generated/nutcracker';
  import { lookOf, sideOf } from '../scene';
  import { luckyFaces, moodOf, stakesOf } from './odds';
  import type { Picture } from './picture';
  import Pictures from './Pictures.svelte';

  const { view, preview }: { view: View; preview: Preview } = $props();
  const mood = $derived(moodOf(view, preview));
  const LABELS = { happy: 'A good chance', unsure: 'An even chance', worried: 'A poor chance' };
  const OPPOSITE = { happy: 'worried', unsure: 'unsure', worried: 'happy' } as const;
  const sides = $derived.by((): Picture[] => {
    const [leader, troops] = sideOf(view) === 'toys' ? (['king', 'mice'] as const) : (['prince', 'soldiers'] as const);
    return [lookOf(view, preview.arrows[0]?.figure ?? 0), { kind: stakesOf(preview).duel ? leader : troops }];
  });
</script>

{#if preview.aim}
  {const lucky = $derived(luckyFaces(preview.aim))}
  <div class="dice" role="img" aria-label="{lucky} throws in 6 hit">
    {#each { length: 6 }, n (n)}
      <i class={{ lit: n < lucky }}><Pictures of={[n < lucky ? 'cheese' : 'dice']} /></i>
    {/each}
  </div>
{:else if mood}
  <div role="img" aria-label={LABELS[mood]}>
    <b><Pictures of={[sides[0]]} /><Pictures of={[mood]} /></b>
    <small><Pictures of={[sides[1]]} /><Pictures of={[OPPOSITE[mood]]} /></small>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 8px;
    border-radius: 16px;
    background: var(--paper);
  }
  b,
  small {
    --cameo: calc(var(--button) * 0.8);
    display: flex;
  }
  small {
    --cameo: calc(var(--button) * 0.5);
  }
  .dice {
    --cameo: calc(var(--button) * 0.36);
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 2px 5px;
  }
  i {
    display: flex;
    padding: 1px;
    border: 2px solid transparent;
    border-radius: 6px;
    opacity: 0.3;
  }
  .lit {
    border-color: var(--ink);
    background: #ffb52e;
    opacity: 1;
  }
</style>
