<!-- @component A settled argument in a few lines: who threw what, and what came of it. -->
<script lang="ts">
  import type { ArgumentView } from '../../../generated/matrix';
  import Die from '../../../ui/Die.svelte';
  import { capitalised } from '../../../ui/words';
  import { useSeat } from '../seat.svelte';
  import Name from '../widgets/Name.svelte';
  import { FATES } from '../words';

  const { argument }: { argument: ArgumentView } = $props();
  const seat = useSeat();
  const { content } = $derived(argument);
  const own = $derived(argument.by === seat.view.me);
  const faces = $derived(content?.rolls.at(-1)?.faces ?? argument.seen_faces);
  const happened = $derived(content?.fate === 'succeeded');
  const words = $derived(content && (content.outcome.text || (own && content.outcome.narration) || content.text));
</script>

<div class={['result', { own }]}>
  <span class="dice">
    {#each faces as face, die (die)}<Die
        {face}
        sides={content?.odds?.test.type === 'poll' ? 100 : (content?.riders.sides ?? seat.view.procedure.sides)}
      />{/each}
  </span>
  <div>
    <p>
      {#if own}<b>You</b>{:else}<Name who={argument.by} />{/if}
      {#if content?.fate}
        <span class={['tag', { good: happened, bad: content.fate === 'failed' }]}>{FATES[content.fate]}</span>
      {:else}
        <span class="tag secret">Something unseen is afoot</span>
      {/if}
    </p>
    {#if words}<p class="words typed" dir="auto">{words}</p>{/if}
    {#if content && happened}
      {#each [...content.effects, ...content.outcome.effects] as { text }, index (index)}
        <p class="effects typed">→ {capitalised(text)}</p>
      {/each}
    {/if}
  </div>
</div>

<style>
  .result {
    display: grid;
    grid-template-columns: 2em minmax(0, 1fr);
    gap: 0.6em;
    padding-top: 0.35em;
    border-top: 1px solid var(--rule);
    font-size: 0.88em;
    line-height: 1.25;
  }
  .own {
    font-size: 1em;
  }
  .dice :global(svg) {
    width: 2em;
    height: 2em;
  }
  .words {
    font-family: var(--serif);
  }
</style>
