<!-- The Christmas tree in its pot. It is taller than its square: the star reaches y = -50. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const baubles = [
    [24, 58, paint.red],
    [52, 62, paint.sky],
    [78, 56, paint.gold],
    [36, 27, paint.gold],
    [66, 29, paint.red],
    [52, -2, paint.pink],
  ] as const;
  const candles = [
    [8, 58],
    [92, 58],
    [21, 25],
    [79, 25],
    [33, -5],
    [67, -5],
  ] as const;
</script>

<g {...outline}>
  <path d="M29 76h42l-5 21H34z" fill={paint.red} />
  <path d="M26 72h48v9H26z" fill={paint.gold} />
  <path d="M50 8Q28 46 1 62q10 11 24 6 12 9 25 3 13 6 25-3 14 5 24-6Q72 46 50 8z" fill={paint.fir} />
  <path d="M50-16Q34 16 14 30q11 10 24 6 12 7 24 0 13 4 24-6Q66 16 50-16z" fill="#217c47" />
  <path d="M50-34Q42-12 27 0q11 10 23 6 12 4 23-6Q58-12 50-34z" fill={paint.green} />
  <path
    d="M24 47q28 12 47-6M34 13q18 12 35 3"
    fill="none"
    stroke={paint.white}
    stroke-width="3.5"
    stroke-dasharray="0.1 6"
  />
  {#each baubles as [cx, cy, fill], i (i)}
    <circle {cx} {cy} r="5" {fill} stroke-width="1.6" />
  {/each}
  {#each candles as [x, y], i (i)}
    <circle cx={x} cy={y - 13} r="9" fill="#fff3b0" opacity=".55" stroke="none" />
    <path d="M{x - 2} {y}h4v-9h-4z" fill={paint.white} stroke-width="1.3" />
    <path d="M{x} {y - 19}q6 9 0 9t0-9z" fill="#ff9d23" stroke="none" />
  {/each}
  <path d="m50-50 4 9 10 1-7.5 7 2 10L50-28l-8.5 5 2-10-7.5-7 10-1z" fill={paint.gold} />
</g>
