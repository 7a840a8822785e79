<!-- The cheese cannon. `angle` is where it points on the page, in degrees clockwise from up. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
  import Pennant from './Pennant.svelte';

  const { angle = 90, captured = false }: { angle?: number; captured?: boolean } = $props();
  const endOn = $derived(angle === 180);
  const leftward = $derived(angle % 360 > 180);
</script>

<g {...outline} stroke-width="3">
  {#if endOn}
    <path d="M22 56h56v10H22z" fill={paint.blue} />
    <rect x="15" y="38" width="14" height="48" rx="6" fill={paint.red} />
    <rect x="71" y="38" width="14" height="48" rx="6" fill={paint.red} />
  {:else}
    <path d={leftward ? 'M46 62 94 84v9L42 76z' : 'M54 62 6 84v9l52-17z'} fill={paint.blue} />
  {/if}
  <g transform="translate(50 52) rotate({angle})">
    <circle cy="33" r="5.5" fill={paint.brass} />
    <circle cy="-44" r="7" fill={paint.cheese} />
    <path d="M-10-38-15 16a15 14 0 0 0 30 0L10-38z" fill="#3d4258" />
    <path d="M-4-30-7 14" stroke="#8f97b5" />
    <path d="M-13-43h26v8h-26zM-15 4h30v6h-30z" fill={paint.gold} stroke-width="2.4" />
  </g>
  {#if !endOn}
    <g transform="translate(50 74)">
      <circle r="20" fill={paint.red} />
      <circle r="13" fill="#f3dfb4" stroke-width="2" />
      <path d="M-13 0h26M0-13v26M-9-9 9 9M9-9-9 9" stroke-width="2" />
      <circle r="4.5" fill={paint.gold} stroke-width="2" />
    </g>
  {/if}
  {#if captured}
    <g transform="translate(98 8) scale(-1 1)"><path d="M15 50V-6" /><Pennant /></g>
  {/if}
</g>
