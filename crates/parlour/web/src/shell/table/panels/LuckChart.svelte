<!-- @component Each team's dice, placed on the curve of what fair dice give. -->
<script lang="ts">
  import type { Luck } from '../../../generated/core';
  import { capitalised } from '../../../ui/words';
  import { deviation, verdict } from './luck';

  const { teams }: { teams: Luck[] } = $props();
  /** The curve spans three deviations each way, at 20 units to a deviation. */
  const xs = Array.from({ length: 31 }, (_, n) => n * 4 - 60);
  const curve = `M-60 0${xs.map((x) => `L${x} ${(-30 * Math.exp(-((x / 20) ** 2) / 2)).toFixed(1)}`).join('')}V0z`;
</script>

{#each teams as luck (luck.team)}
  {const x = $derived(20 * Math.max(-3, Math.min(3, deviation(luck))))}
  <div>
    <p>
      <b>{capitalised(luck.team)}: {verdict(luck)}</b>
      <span class="aside-text">
        {luck.thrown}
        {luck.thrown === 1 ? 'die' : 'dice'} came to {luck.total}; the average is {luck.expected}.
      </span>
    </p>
    <svg viewBox="-66 -40 132 44" aria-hidden="true">
      <path d={curve} fill="#e6cf98" stroke="#8a6420" />
      <path d="M{x} 0v-32" stroke="#7a1a28" stroke-width="2" />
      <circle cx={x} cy="-34" r="4.5" fill="#7a1a28" />
    </svg>
  </div>
{:else}
  <p class="aside-text">No die was thrown.</p>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  p {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  svg {
    width: clamp(84px, 24vw, 130px);
  }
</style>
