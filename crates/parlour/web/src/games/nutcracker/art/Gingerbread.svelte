<!-- A gingerbread man, with a stick of barley sugar. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { down = false }: { down?: boolean } = $props();
</script>

<g {...outline} transform={down ? 'translate(0 118) rotate(-88) scale(.96)' : undefined}>
  {#if !down}
    {const cane = 'M82 82V26q0-11 7-11t7 9'}
    <path d={cane} fill="none" stroke-width="9" />
    <path d={cane} fill="none" stroke={paint.white} stroke-width="5" />
    <path d={cane} fill="none" stroke={paint.red} stroke-width="5" stroke-dasharray="5" stroke-linecap="butt" />
  {/if}
  <path
    d="M39 42a19 19 0 1 1 22 0l19 4a8.5 8.5 0 0 1-3 17l-12-2 8 21a9.5 9.5 0 0 1-17 9l-6-11-6 11a9.5 9.5 0 0 1-17-9l8-21-12 2a8.5 8.5 0 0 1-3-17z"
    fill="#c9803a"
  />
  <g fill="none" stroke={paint.white} stroke-width="2.6">
    <path d="m25 48-3 4 4 3-2 4M75 48l3 4-4 3 2 4M31 80l5 0 2 5 5 0M69 80l-5 0-2 5-5 0M39 14q3-4 6-1t6-1 6 1 5 2" />
    <path d={down ? 'M45 36q5-5 10 0' : 'M42 32q8 8 16 0'} />
  </g>
  <path d={down ? 'm40 21 6 6m0-6-6 6m14-6 6 6m0-6-6 6' : 'M43 24h.1M57 24h.1'} stroke-width={down ? 2.4 : 5.5} />
  <path d="M50 46l-9-4v9l18-9v9z" fill={paint.red} stroke-width="1.6" />
  <circle cx="50" cy="58" r="3.5" fill={paint.green} stroke-width="1.4" />
  <circle cx="50" cy="68" r="3.5" fill={paint.red} stroke-width="1.4" />
</g>
