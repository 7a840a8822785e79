<!-- @component A 95% interval, in the text colour of its chart. -->
<script lang="ts">
  import { along } from './scales';

  const { low, high, y, cap }: { low: number; high: number; y: number; cap: number } = $props();
</script>

<g stroke="currentColor" stroke-width={cap / 2} stroke-linecap="round">
  <line x1={along(low)} x2={along(high)} y1={y} y2={y} />
  <line x1={along(low)} x2={along(low)} y1={y - cap} y2={y + cap} />
  <line x1={along(high)} x2={along(high)} y1={y - cap} y2={y + cap} />
</g>
