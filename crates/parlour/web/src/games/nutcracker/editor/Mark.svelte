<!-- What one mark of a board's diagram stands for, drawn in a square of 100. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import Doorway from '../art/Doorway.svelte';
  import Figure from '../art/Figure.svelte';
  import Obstacle from '../art/Obstacle.svelte';
  import SoldierBox from '../art/SoldierBox.svelte';
  import Tree from '../art/Tree.svelte';
  import { PARTS } from './sketch';

  const { mark, backdrop, variety = 0 }: { mark: string; backdrop: Backdrop; variety?: number } = $props();
  const kind = $derived(mark === 'G' ? 'cannon' : PARTS[mark]);
</script>

{#if kind}
  <g transform="translate(6 6) scale(.88)"><Figure {kind} id={variety} /></g>
{:else if mark === 'D'}
  <g transform="translate(24 20) scale(.7)"><Doorway {backdrop} width={74} /></g>
{:else if mark === 'T'}
  <g transform="translate(18 34) scale(.64)"><Tree /></g>
{:else if mark === 'B'}
  <SoldierBox {backdrop} />
{:else if mark === '#'}
  <Obstacle {backdrop} {variety} />
{:else}
  <rect x="8" y="8" width="84" height="84" fill="#dfb577" />
{/if}
