<!-- @component The map as the game opens, with every card in its place and nothing that is hidden. -->
<script lang="ts">
  import type { MatrixDraft } from '../draft';
  import { chartOf, hasField } from '../editor/chart';
  import { aspectOf } from '../map/piece';
  import { Atlas } from '../report/drawing';
  import OnePage from '../../../print/OnePage.svelte';

  const { draft }: { draft: MatrixDraft } = $props();
  const chart = $derived(
    chartOf({ ...draft, counters: draft.counters?.filter(({ hidden }) => !hidden) }, hasField(draft)),
  );
  const LABEL = 'The map at the start';
</script>

{#if chart.places.length > 0 || chart.field}
  <OnePage label="The map">
    <h2>{draft.title}</h2>
    {#await aspectOf(chart.picture) then aspect}
      <img src={new Atlas().file({ ...chart, aspect }, LABEL, 760)} alt={LABEL} />
    {/await}
  </OnePage>
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 215mm;
    object-fit: contain;
    object-position: top;
  }
</style>
