<!-- @component One face of a die: pips on a six-sided one, else the number. `size` is in pixels. -->
<script lang="ts">
  const { face, sides = 6, size = 28 }: { face: number; sides?: number; size?: number } = $props();

  /** The pips of each face, as cells of a three by three grid. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const pips = $derived(sides === 6 ? PIPS[face - 1] : undefined);
</script>

<svg viewBox="0 0 40 40" width={size} height={size} role="img" aria-label={String(face)}>
  <rect x="1" y="1" width="38" height="38" rx="8" fill="none" stroke="#2a1a17" stroke-width="1.6" />
  {#each pips ?? [] as cell (cell)}
    <circle cx={10.5 + (cell % 3) * 9.5} cy={10.5 + Math.floor(cell / 3) * 9.5} r="3.6" fill="#2a1a17" />
  {:else}
    <text x="20" y="27" text-anchor="middle" font-size="19" font-weight="700" fill="#2a1a17">{face}</text>
  {/each}
</svg>

<style>
  /* Some dark modes cannot be declined. They lighten dark drawing, and darken a background but not a light fill. */
  svg {
    flex: none;
    border-radius: 24%;
    background: var(--paper-bright);
    vertical-align: middle;
  }
</style>
