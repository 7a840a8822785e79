<!-- One figure's dice in a fight: each face, what comes off it, and the result of the worst. -->
<script lang="ts">
  import type { Condition, Defence, Fate, View } from '../../../generated/nutcracker';
  import Die from '../../../ui/Die.svelte';
  import Portrait from '../art/Portrait.svelte';
  import { lookOf } from '../scene';
  import { fates, signed } from '../words';

  const { view, defence }: { view: View; defence: Defence } = $props();
  const POSES: Partial<Record<Fate, Condition>> = {
    falls: 'fallen',
    stunned: 'stunned',
    flees: 'fleeing',
  };
  const { figure, dice, score, fate } = $derived(defence);
  const most = $derived(Math.max(...dice.map(({ outnumbered }) => outnumbered)));
  const even = $derived(dice.every(({ outnumbered }) => outnumbered === most));
  const plain = $derived(dice.length === 1 && dice[0]?.face === score);
</script>

<div>
  <Portrait {...lookOf(view, figure)} pose={POSES[fate]} />
  {#each dice as { face, outnumbered, leader, edge }, i (i)}
    <span>
      <Die {face} size={24} />
      {#if outnumbered && !even}<small>−{outnumbered}</small>{/if}
      {#if leader}<small>−{leader} leader</small>{/if}
      {#if edge}<small>{signed(edge)} edge</small>{/if}
    </span>
  {/each}
  {#if most > 0}<small>{even ? `−${most} ` : ''}outnumbered</small>{/if}
  <span>
    {#if !plain}<small>{dice.length > 1 ? 'worst' : 'is'} {score}:</small>{/if}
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
