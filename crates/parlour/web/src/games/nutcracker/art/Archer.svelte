<!-- A wooden archer. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
  import ToyFace from './ToyFace.svelte';

  const { down = false }: { down?: boolean } = $props();
</script>

<g {...outline} transform={down ? 'translate(-1 120) rotate(-90)' : undefined}>
  <ellipse cx="46" cy="93" rx="22" ry="5.5" fill={paint.red} />
  <path d="m22 44-5-13m10 11-3-14" />
  <path d="M17 31h.1M24 28h.1" stroke={paint.red} stroke-width="6" />
  <path d="m18 45 11-4 9 26-10 4z" fill={paint.wood} />
  <path d="M36 72h20v12H36z" fill={paint.gold} />
  <path d="M36 83h20l4 9H32z" fill={paint.wood} />
  <path d="M46 76v15" />
  <path d="M33 49h26l4 27-8-3-5 4-4-4-5 4-4-4-8 3z" fill={paint.green} />
  <path d="M32 65h28" stroke-width="4" />
  <path d="M56 51h24v8H56z" fill={paint.green} />
  {#if !down}
    <path d="M72 22 60 55l12 33" fill="none" stroke-width="1.2" />
    <path d="M72 20q22 35 0 70" fill="none" stroke-width="6.5" />
    <path d="M72 20q22 35 0 70" fill="none" stroke="#d9a05a" stroke-width="2.8" />
    <path d="M58 55h34" stroke-width="2" />
    <path d="m91 50 9 5-9 5z" fill={paint.steel} stroke-width="1.6" />
  {/if}
  <circle cx="82" cy="57" r="4" fill={paint.skin} />
  <circle cx="57" cy="56" r="4" fill={paint.skin} />
  <g transform="translate(46 36)"><ToyFace {down} /></g>
  <path d="M39 20Q24 14 22 1q14 3 20 16z" fill={paint.red} stroke-width="1.8" />
  <path d="M28 29Q34 6 47 8q9 6 22 20-20-4-41 1z" fill={paint.fir} />
</g>
