<!-- @component Everything that a toy battle needs on a real table. `square` is in millimetres. -->
<script lang="ts" module>
  export const BATTLE_PARTS = {
    staging: 'How to stage it',
    reference: 'The rules on one page',
    scatter: 'The scatter diagram',
    figures: 'Fold-up figures',
    cards: 'The five sequence cards',
    markers: 'Cheese and markers',
    board: 'The board',
  };
</script>

<script lang="ts">
  import type { BattleDraft } from '../../../editor/draft';
  import Figures from './Figures.svelte';
  import Markers from './Markers.svelte';
  import Reference from './Reference.svelte';
  import Scatter from './Scatter.svelte';
  import SequenceCards from './SequenceCards.svelte';
  import Staging from './Staging.svelte';
  import Tiles from './Tiles.svelte';

  const { draft, parts, square }: { draft: BattleDraft; parts: string[]; square: number } = $props();
</script>

{#if parts.includes('staging')}<Staging {draft} {square} />{/if}
{#if parts.includes('reference')}<Reference {draft} />{/if}
{#if parts.includes('scatter') && draft.forces.cannon}<Scatter {draft} />{/if}
{#if parts.includes('figures')}<Figures {draft} {square} />{/if}
{#if parts.includes('cards')}<SequenceCards names={draft.names} />{/if}
{#if parts.includes('markers')}<Markers {draft} />{/if}
{#if parts.includes('board')}<Tiles board={draft.board} {square} />{/if}
