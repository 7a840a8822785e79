<!-- A gaudy present. `wrapping` is any whole number, and picks its paper and shape. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const papers = [
    { paper: '#1f9a94', ribbon: paint.gold, left: 14, top: 36 },
    { paper: '#d9488c', ribbon: paint.white, left: 21, top: 26 },
    { paper: '#7a4bc0', ribbon: '#9be3a8', left: 10, top: 44 },
    { paper: '#ee7a24', ribbon: paint.blue, left: 17, top: 32 },
  ] as const;

  const { wrapping = 0 }: { wrapping?: number } = $props();
  const { paper, ribbon, left, top } = $derived(papers[wrapping % papers.length] ?? papers[0]);
  const width = $derived(100 - 2 * left);
</script>

<g {...outline}>
  <ellipse cx="50" cy="90" rx={width / 2 + 7} ry="6" fill={paint.ink} opacity=".2" stroke="none" />
  <rect x={left + 3} y={top} width={width - 6} height={90 - top} rx="2" fill={paper} />
  {#each [top + 22, top + 32, top + 42, top + 52].filter((y) => y < 88) as y, i (y)}
    <path
      d="M{left + 9 + (i % 2) * 5} {y}H{92 - left}"
      stroke={paint.white}
      stroke-width="4"
      stroke-dasharray="0.1 11"
      opacity=".65"
    />
  {/each}
  <rect x={left} y={top} {width} height="14" rx="2" fill={paper} />
  <path d="M44 {top}h12V90H44z" fill={ribbon} stroke-width="2" />
  <path d="M50 {top}q-14-24-23-14-5 13 23 14 28-1 23-14-9-10-23 14z" fill={ribbon} />
  <circle cx="50" cy={top - 2} r="5" fill={ribbon} />
</g>
