<!-- One of Clara's red slippers. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
</script>

<g {...outline} stroke-width="4">
  <path d="M10 36q22 20 48 10 32 2 36 20-2 8-18 8H40l-10-5v7H12q-8-20-2-40z" fill={paint.red} />
  <path d="M62 46Q48 28 46 42q2 8 16 4 18 2 16-8-6-10-16 8z" fill={paint.white} stroke-width="3" />
</g>
