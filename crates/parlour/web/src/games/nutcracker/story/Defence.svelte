<!-- One figure's dice in a fight: each face, what comes off it, and the result of the worst. -->
<script lang="ts">
  import type { Condition, Defence, Fate, View } from '../../../generated/nutcracker';
  import Die from '../../../ui/Die.svelte';
  import Portrait from '../art/Portrait.svelte';
  import { fates } from '../words';

  const { view, defence }: { view: View; defence: Defence } = $props();
  const POSES: Partial<Record<Fate, Condition>> = {
    falls: 'fallen',
    stunned: 'stunned',
    flees: 'fleeing',
  };
  const { figure, dice, score, fate } = $derived(defence);
  const plain = $derived(dice.length === 1 && dice[0]?.face === score);
</script>

<div>
  <Portrait kind={view.figures[figure]?.part ?? 'mice'} id={figure} pose={POSES[fate]} />
  {#each dice as { face, outnumbered, leader }, i (i)}
    <span>
      <Die {face} size={24} />
      {#if outnumbered}<small>−{outnumbered}{i === dice.length - 1 ? ' outnumbered' : ''}</small>{/if}
      {#if leader}<small>−{leader} leader</small>{/if}
    </span>
  {/each}
  <span>
    {#if !plain}{dice.length > 1 ? 'worst' : 'is'} {score}:{/if}
    <b class={fate}>{fates[fate]}</b>
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 5px;
  }
  span {
    white-space: nowrap;
  }
  b {
    color: #a30d19;
  }
  .unscathed {
    color: #12603a;
  }
</style>
