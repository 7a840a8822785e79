<!-- The salon clock with its owl. `night` runs from 0 at midnight to 1 at dawn, six o'clock. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { night = 0 }: { night?: number } = $props();
</script>

<g {...outline} stroke-width="2">
  <path d="M38 26q-4-14 1-22l7 4h8l7-4q5 8 1 22z" fill={paint.brass} />
  <path d="M45 15h.1M55 15h.1" stroke={paint.white} stroke-width="8.5" />
  <path d="M45 15h.1M55 15h.1M50 20v1" stroke-width="3.2" />
  <path d="M22 92V52a28 28 0 0 1 56 0v40z" fill={paint.wood} />
  <path d="M17 88h66v8H17z" fill="#6b3a1c" />
  <g transform="translate(50 55)">
    <circle r="22" fill={paint.white} />
    <circle r="17.5" fill="none" pathLength="12" stroke-dasharray="0.01 0.99" />
    <path d="M0 0v-11" transform="rotate({night * 180})" stroke-width="3.4" />
    <path d="M0 0v-16" transform="rotate({night * 2160})" />
  </g>
</g>
