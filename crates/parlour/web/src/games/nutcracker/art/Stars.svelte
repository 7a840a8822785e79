<!-- The ring of stars over a stunned head, centred on (x, y). -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { paint } from './palette';

  const { x, y }: { x: number; y: number } = $props();
  const star = 'M0-10 3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5Z';
</script>

<g transform="translate({x} {y})" fill={paint.cheese} stroke-width="2">
  <ellipse rx="22" ry="7" fill="none" stroke={paint.white} stroke-width="3" />
  <path d={star} transform="translate(-21 2) rotate(-15)" />
  <path d={star} transform="translate(1 -9) scale(1.2)" />
  <path d={star} transform="translate(22 3) rotate(20)" />
</g>
