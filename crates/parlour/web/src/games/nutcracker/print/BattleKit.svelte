<!-- @component Everything that a toy battle needs on a real table. -->
<script lang="ts">
  import type { Reference as Rules } from '../../../generated/nutcracker';
  import type { KitProps } from '../../entry';
  import type { BattleDraft } from '../draft';
  import Figures from './Figures.svelte';
  import Markers from './Markers.svelte';
  import Reference from './Reference.svelte';
  import Scatter from './Scatter.svelte';
  import SequenceCards from './SequenceCards.svelte';
  import Staging from './Staging.svelte';
  import Tiles from './Tiles.svelte';

  const { draft, parts, sizes }: KitProps<BattleDraft, Rules> = $props();
  const { square } = $derived(sizes);
</script>

{#if parts.includes('staging')}<Staging {draft} {square} />{/if}
{#if parts.includes('reference')}<Reference {draft} />{/if}
{#if parts.includes('scatter') && draft.forces.cannon}<Scatter {draft} />{/if}
{#if parts.includes('figures')}<Figures {draft} {square} />{/if}
{#if parts.includes('cards')}<SequenceCards names={draft.names} />{/if}
{#if parts.includes('markers')}<Markers {draft} />{/if}
{#if parts.includes('board')}<Tiles board={draft.board} {square} />{/if}
