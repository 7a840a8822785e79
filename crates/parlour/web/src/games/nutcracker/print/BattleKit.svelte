<!-- @component Everything that a toy battle needs on a real table. -->
<script lang="ts">
  import type { Reference as Rules } from '../../../generated/nutcracker';
  import type { KitProps } from '../../entry';
  import type { BattleDraft } from '../draft';
  import { sketchOfView } from '../editor/sketch';
  import { hasGoals, hasLegend } from '../scene';
  import Figures from './Figures.svelte';
  import Markers from './Markers.svelte';
  import Programme from './Programme.svelte';
  import Reference from './Reference.svelte';
  import Scatter from './Scatter.svelte';
  import SequenceCards from './SequenceCards.svelte';
  import Staging from './Staging.svelte';
  import Tiles from './Tiles.svelte';

  const { draft, reference, parts, sizes }: KitProps<BattleDraft, Rules> = $props();
  const { square } = $derived(sizes);
  const { opening } = $derived(reference);
  const isItsOwn = $derived(
    hasGoals(opening) || hasLegend(opening) || Object.values(opening.script.story).some(Boolean),
  );
</script>

{#if parts.includes('staging')}
  <Staging {draft} {opening} {square} />
  {#if isItsOwn}<Programme {opening} />{/if}
{/if}
{#if parts.includes('reference')}<Reference title={draft.title} {reference} />{/if}
{#if parts.includes('scatter') && opening.cannon}<Scatter offsets={reference.scatter} />{/if}
{#if parts.includes('figures')}<Figures {opening} presents={draft.presents} {square} />{/if}
{#if parts.includes('cards')}<SequenceCards {opening} />{/if}
{#if parts.includes('markers')}<Markers {opening} />{/if}
{#if parts.includes('board')}<Tiles sketch={sketchOfView(opening)} {square} />{/if}
