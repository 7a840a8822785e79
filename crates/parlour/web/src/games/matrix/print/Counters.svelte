<!-- @component Counters to cut out, each over its whole name. Those that start hidden are marked for the referee. -->
<script lang="ts">
  import Cutouts from '../../../print/Cutouts.svelte';
  import { fit } from '../../../print/fit';
  import type { MatrixDraft } from '../draft';
  import { counterImage } from '../editor/chart';

  const { draft }: { draft: MatrixDraft } = $props();
  const SIZE = { width: 22, height: 29 };
</script>

{#each [false, true] as hidden (hidden)}
  <Cutouts items={draft.counters?.filter((counter) => Boolean(counter.hidden) === hidden) ?? []} size={SIZE}>
    {#snippet face(counter)}
      <div class={{ hidden }}>
        <img src={counterImage(draft, counter)} alt="" />
        <p {@attach fit}>{counter.name}{hidden ? ' (hidden)' : ''}</p>
      </div>
    {/snippet}
  </Cutouts>
{/each}

<style>
  div {
    display: grid;
    grid-template: 17mm minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1.5mm 1mm 1mm;
    outline: 0.25pt solid #cdbb97;
  }
  img {
    justify-self: center;
    height: 16.5mm;
  }
  p {
    margin: 0;
    font:
      600 7pt/1.1 system-ui,
      sans-serif;
    text-align: center;
  }
  .hidden p {
    color: #573786;
  }
</style>
