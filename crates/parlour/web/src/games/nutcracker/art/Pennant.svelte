<!-- The Mouse King's colours, flying from a pole at x = 15. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { paint } from './palette';
</script>

<path d="M16-6h46L52 6l10 12H16z" fill={paint.white} />
<path d="m25 12-2-12 6 5 4-7 4 7 6-5-2 12z" fill={paint.violet} stroke="none" />
