<!-- What one mark of a board's diagram stands for, drawn in a square of 100. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Figure from '../art/Figure.svelte';
  import KitchenDoor from '../art/KitchenDoor.svelte';
  import Present from '../art/Present.svelte';
  import SoldierBox from '../art/SoldierBox.svelte';
  import Tree from '../art/Tree.svelte';

  const { mark, variety = 0 }: { mark: string; variety?: number } = $props();
  const FIGURES = { C: 'clara', P: 'prince', K: 'king', M: 'mice', S: 'soldiers', G: 'cannon' } as const;
  const kind = $derived(Object.entries(FIGURES).find(([key]) => key === mark)?.[1]);
</script>

{#if kind}
  <g transform="translate(6 6) scale(.88)"><Figure {kind} id={variety} /></g>
{:else if mark === 'D'}
  <g transform="translate(24 20) scale(.7)"><KitchenDoor width={74} /></g>
{:else if mark === 'T'}
  <g transform="translate(18 34) scale(.64)"><Tree /></g>
{:else if mark === 'B'}
  <SoldierBox />
{:else if mark === '#'}
  <Present wrapping={variety} />
{:else if mark !== '.'}
  <text x="50" y="72" font-size="64" text-anchor="middle" fill="#a11a1f">{mark}</text>
{/if}
