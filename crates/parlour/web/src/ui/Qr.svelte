<!-- @component A QR code of `text`. -->
<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { border: 4, ecc: 'M' }));
  const path = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#24100f" />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 240px);
    margin: auto;
    border: 1px solid var(--rule);
    border-radius: 8px;
  }
</style>
