<!-- The lamplit Kitchen seen through its doorway, from (0, 0), with the floor along the bottom. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { width }: { width: number } = $props();
  const tiles = $derived(Array.from({ length: Math.floor((width - 16) / 23) }, (_, i) => i));
</script>

<g {...outline}>
  <path d="M0 100V26Q0 3 26 3H{width - 26}q26 0 26 23v74" fill={paint.wood} />
  <path d="M8 100V28q0-17 20-17H{width - 28}q20 0 20 17v72" fill="#ffe7a6" />
  <g stroke="none">
    <path d="M9 70H{width - 9}v30H9z" fill="#f6ecd9" />
    {#each tiles as i (i)}
      <rect x={9 + i * 23} y={i % 2 ? 85 : 70} width="23" height="15" fill="#c9694a" />
    {/each}
  </g>
  <g stroke-width="1.6" fill="#d9803e">
    <path d="M30 12v16M52 12v12M{width - 32} 12v14" />
    <circle cx="30" cy="37" r="10" />
    <circle cx="52" cy="30" r="7" />
    <path d="M{width - 43} 26h22v12q0 5-5 5h-12q-5 0-5-5z" />
  </g>
  <path d="M0 100V20l-30-12v90z" fill="#a9642f" />
  <path d="m-7 28-16-6v28l16 3zM-7 62l-16-2v28l16 2z" fill={paint.wood} stroke-width="1.4" />
  <path d="M{width} 100V20l30-12v90z" fill="#a9642f" />
  <path d="m{width + 7} 28 16-6v28l-16 3zm0 34 16-2v28l-16 2z" fill={paint.wood} stroke-width="1.4" />
</g>
