<!-- A ring round Clara, and her way to the Kitchen with an arrowhead for each step. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Cell } from './camera';

  const { cells }: { cells: Cell[] } = $props();
  const points = $derived(cells.map(({ x, y }) => ({ x: x * 100 + 50, y: y * 100 + 50 })));
  const legs = $derived(
    points.slice(1).map((to, n) => {
      const from = points[n];
      const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      return { from, angle, length: Math.hypot(to.x - from.x, to.y - from.y) };
    }),
  );
</script>

<g data-testid="route">
  <circle cx={points[0].x} cy={points[0].y} r="58" />
  <circle class="ring" cx={points[0].x} cy={points[0].y} r="58" />
  {#each legs as { from, angle, length }, n (n)}
    <g transform="translate({from.x} {from.y}) rotate({angle})">
      <path class="dots" d="M{n > 0 ? 0 : 70} 0H{length}" />
      <path d="M{n > 0 ? length / 2 + 18 : 88} 0l-30-19 7 19-7 19z" />
    </g>
  {/each}
</g>

<style>
  path {
    fill: #e0182b;
    stroke: #fff;
    stroke-width: 3.5;
    stroke-linejoin: round;
  }
  circle {
    fill: none;
    stroke: #fff;
    stroke-width: 12;
  }
  .ring {
    stroke: #e0182b;
    stroke-width: 6;
  }
  .dots {
    stroke: #e0182b;
    stroke-width: 9;
    stroke-dasharray: 0.1 15;
    stroke-linecap: round;
  }
</style>
