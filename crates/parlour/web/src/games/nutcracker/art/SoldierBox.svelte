<!-- The Soldiers' box: tied shut, or open with `inside` Soldiers still looking over the edge. In an attic or a wood it is a trunk. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import { outline, paint } from './palette';
  import Soldier from './Soldier.svelte';

  const { backdrop, open = false, inside = 0 }: { backdrop: Backdrop; open?: boolean; inside?: number } = $props();
  const isTrunk = $derived(backdrop === 'attic' || backdrop === 'forest');
  const colour = $derived(isTrunk ? '#2f6b5e' : paint.blue);
  const peeping = $derived([20, -2, 42].slice(0, inside));
</script>

<g {...outline}>
  <ellipse cx="50" cy="91" rx="49" ry="6" fill={paint.ink} opacity=".2" stroke="none" />
  {#if open}
    <path d="M9 50 3 12h94l-6 38z" fill={colour} />
    <path d="m15 44-4-25h78l-4 25z" fill="#f3dfb4" stroke="none" />
    <path d="M9 46h82l5 12H4z" fill="#3a2030" />
    {#each peeping as x (x)}
      <g transform="translate({x} 20) scale(.6)"><Soldier /></g>
    {/each}
  {/if}
  <path d="M4 56h92v35H4z" fill={colour} />
  {#if isTrunk}
    {#if !open}<path d="M4 56V48q0-20 18-20h56q18 0 18 20v8z" fill="#3f8575" />{/if}
    <path
      d={open ? 'M20 56h9v35h-9zM71 56h9v35h-9z' : 'M20 28h9v63h-9zM71 28h9v63h-9z'}
      fill="#8a5028"
      stroke-width="2"
    />
    <path d="M43 {open ? 56 : 50}h14v14l-7 5-7-5z" fill={paint.gold} stroke-width="2" />
    <path d="M50 {open ? 62 : 56}v6" />
  {:else}
    <path d="M9 62h82v24H9z" fill="none" stroke={paint.gold} stroke-width="1.6" />
    {#each [2, 19, 55, 72] as x (x)}
      <g transform="translate({x + 1} 62) scale(.24)"><Soldier /></g>
    {/each}
  {/if}
  {#if !open && !isTrunk}
    <path d="M11 32h78l9 16v10H2V48z" fill="#4169d0" />
    <path d="M2 48h96" />
    <path d="M45 32h10l1 16v43H44V48z" fill={paint.red} stroke-width="2" />
    <path d="M50 38q-15-24-24-13-4 13 24 13 28 0 24-13-9-11-24 13z" fill={paint.red} />
    <circle cx="50" cy="37" r="5" fill={paint.red} />
  {/if}
</g>
