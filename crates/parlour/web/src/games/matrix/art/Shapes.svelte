<script lang="ts">
  import type { Shape } from './shape';

  const { shapes }: { shapes: Shape[] } = $props();
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#each shapes as shape, index (index)}
    <path
      d={shape.d}
      fill={shape.fill}
      stroke={shape.stroke}
      stroke-width={shape.width}
      stroke-dasharray={shape.dash}
      stroke-linecap={shape.cap}
      opacity={shape.opacity}
      transform={shape.transform}
    />
  {/each}
</g>
