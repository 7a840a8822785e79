<!-- One red velvet curtain, stretched to fill its parent. Tied back, it hangs from the left. -->
<script lang="ts">
  import { paint } from './palette';

  const { tied = false }: { tied?: boolean } = $props();
</script>

<svg class="filling" viewBox="0 0 100 400" preserveAspectRatio="none" aria-hidden="true">
  {#if tied}
    <path d="M0 0h100Q96 170 34 262q22 60 26 138H0z" fill="#b01c2e" />
    <path
      d="M14 0h12q0 160-16 262 6 70 4 138H6q4-70-1-138Q14 150 14 0zM44 0h14Q52 160 21 262q14 70 14 138h-9q0-70-10-138Q42 150 44 0zM76 0h12Q80 170 30 262q20 70 22 138h-7q-2-70-19-138Q72 160 76 0z"
      fill="#7d1122"
    />
    <path d="M0 250q20 10 38 2v14q-18 8-38-2z" fill={paint.gold} />
    <path d="M0 392h60v8H0z" fill={paint.gold} />
  {:else}
    <path d="M0 0h100v400H0z" fill="#a81a2c" />
    {#each [3, 19, 36, 52, 69, 86] as x (x)}
      <path d="M{x} 0h5q-2 200 2 400h-8q3-200 1-400z" fill="#7d1122" />
      <path d="M{x + 9} 0h2q2 200 1 400h-2z" fill="#cc3441" />
    {/each}
    <path d="M0 390h100v10H0z" fill={paint.gold} />
  {/if}
</svg>
