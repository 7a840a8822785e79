<!-- A window on the snow. The sky pales as `night` runs from 0 at midnight to 1 at dawn. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { night = 0 }: { night?: number } = $props();
  const pane = 'M22 78V38a28 26 0 0 1 56 0v40z';
</script>

<g {...outline} stroke-width="2">
  <path d={pane} fill="#1b2559" />
  <path d={pane} fill="#ffb98a" opacity={night ** 3} />
  <path d="M64 24a9 9 0 1 0 8 13 8 8 0 0 1-8-13z" fill="#fff3b0" stroke="none" />
  <path d="M34 30h.1M42 40h.1M30 54h.1M42 60h.1M60 56h.1M70 62h.1" stroke={paint.white} stroke-width="3" />
  <path d="M22 78v-8q14-6 28 0 14-8 28-2v10z" fill={paint.white} stroke="none" />
  <path d="{pane}M50 12v66M22 47h56" fill="none" stroke="#f3dfb4" stroke-width="3.5" />
  <path d="M16 77h68v6H16z" fill="#f3dfb4" />
</g>
