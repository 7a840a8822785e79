<!-- A tin Soldier. Like every piece he fills a box of 100 by 100, with his feet at the bottom. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { fallen = false }: { fallen?: boolean } = $props();
</script>

<g {...outline} transform={fallen ? 'translate(-1 124) rotate(-90)' : undefined}>
  <ellipse cx="50" cy="93" rx="22" ry="5.5" fill={paint.green} />
  <path d="M39 68h22v16H39z" fill={paint.white} />
  <path d="M39 83h22l3 9H36z" fill={paint.ink} />
  <path d="M50 72v12" />
  <path d="M35 50q-7 2-7 20h8zM65 50q7 2 7 18h-8z" fill={paint.red} />
  <path d="M35 49h30l-1 23H36z" fill={paint.red} />
  <path d="M39 52 61 69M61 52 39 69" stroke={paint.white} stroke-width="4.5" />
  <circle cx="50" cy="60.5" r="2.8" fill={paint.gold} stroke-width="1.2" />
  <path d="M29 54q1-7 11-6v5zM71 54q-1-7-11-6v5z" fill={paint.gold} stroke-width="1.8" />
  <circle cx="31.5" cy="71" r="4" fill={paint.white} />
  {#if !fallen}
    <path d="M75 26 76.5 5l3 21z" fill={paint.steel} stroke-width="1.8" />
    <path d="M74 25h4.5l.5 44 2 15h-10l2-15z" fill={paint.wood} stroke-width="2" />
  {/if}
  <circle cx="71" cy="69" r="4" fill={paint.white} />
  <circle cx="50" cy="37" r="14.5" fill={paint.skin} />
  <path d="M41 42h.1M59 42h.1" stroke={paint.blush} stroke-width="7" />
  {#if fallen}
    <path d="m42 33 5 5m0-5-5 5m11-5 5 5m0-5-5 5M47 46q3-3 6 0" fill="none" stroke-width="2" />
  {:else}
    <path d="M44.5 36v1.5M55.5 36v1.5" stroke-width="3.8" />
    <path d="M46.5 44q3.5 3 7 0" fill="none" stroke-width="1.8" />
  {/if}
  <ellipse cx="50" cy="6" rx="4.5" ry="6" fill={paint.white} stroke-width="2" />
  <path d="M34 11q16-5 32 0l-2 17 3 3q-17-3-34 0l3-3z" fill="#2c2a44" />
  <path d="M37 26q13-2 26 0" stroke={paint.gold} fill="none" />
  <path d="m50 12 4.5 5-4.5 5-4.5-5z" fill={paint.gold} stroke="none" />
</g>
