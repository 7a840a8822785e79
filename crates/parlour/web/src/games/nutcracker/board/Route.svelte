<!-- On the floor: a light round Clara, and her way to the Kitchen with an arrowhead for each step. -->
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
  {#each legs as { from, angle, length }, n (n)}
    <g transform="translate({from.x} {from.y}) rotate({angle})">
      <path class="carpet" d="M0 0H{length}" />
      <path d="M{n > 0 ? length / 2 + 18 : 88} 0l-30-19 7 19-7 19z" />
    </g>
  {/each}
  <circle cx={points[0].x} cy={points[0].y} r="62" />
</g>

<style>
  path {
    fill: #e0182b;
    stroke: #fff;
    stroke-width: 3.5;
    stroke-linejoin: round;
  }
  circle {
    fill: #fff6c880;
    stroke: #e0182b;
    stroke-width: 8;
  }
  .carpet {
    stroke: #e0182b70;
    stroke-width: 22;
    stroke-linecap: round;
  }
</style>
