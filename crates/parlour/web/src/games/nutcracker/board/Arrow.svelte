<!-- An arrow between the middles of two cells: a move, a standing order or a hint. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Cell } from './camera';

  const { from, to, kind }: { from: Cell; to: Cell; kind: 'move' | 'order' | 'hint' } = $props();
  const length = $derived(Math.hypot(to.x - from.x, to.y - from.y) * 100);
  const angle = $derived((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const tip = $derived(length - 12);
</script>

{#if length > 0}
  <g class={kind} transform="translate({from.x * 100 + 50} {from.y * 100 + 50}) rotate({angle})">
    {#if kind === 'order'}
      <path class="trail" d="M34 0H{tip - 22}" />
      <path d="M{tip} 0l-20-12v24z" />
    {:else}
      <path d="M26-4 {tip - 26}-8v-12L{tip} 0l-26 20V8L26 4z" />
    {/if}
  </g>
{/if}

<style>
  g {
    fill: #0f7a4a;
    stroke: #fffaf0;
    stroke-width: 3.5;
    stroke-linejoin: round;
  }
  .hint {
    fill: #7a2fd0;
  }
  .order {
    fill: #23386e;
    stroke: none;
    opacity: 0.55;
  }
  .trail {
    stroke: #23386e;
    stroke-width: 6;
    stroke-linecap: round;
    stroke-dasharray: 0.1 13;
  }
</style>
