<!-- @component News from the world (M23), or a turn’s report (M25). -->
<script lang="ts">
  import type { Detail } from '../../../generated/matrix';
  import { fetchPictures, pictureAt } from '../art/pictures.svelte';
  import { useSeat } from '../seat.svelte';
  import Prose from '../widgets/Prose.svelte';
  import { namesOf, turnName } from '../words';
  import Copy from './Copy.svelte';
  import { reportText, type Part } from './reports';

  const { detail }: { detail: Extract<Detail, { type: 'inject' | 'report' }> } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const title = $derived(detail.type === 'inject' ? detail.name : `The report: ${turnName(view, detail.turn)}`);
  const readers = $derived(detail.to && (namesOf(view, detail.to) || 'nobody at the table'));
  $effect(() => void fetchPictures(detail.type === 'inject' ? [detail] : [], seat.table.picture));

  /** What everyone reads of a turn’s report, and then this paragraph if it is private. */
  function whole(turn: number): string {
    const open = seat.table.log.flatMap(({ detail: it }): Part[] =>
      it?.type === 'report' && it.turn === turn && !it.to ? [it] : [],
    );
    return reportText(view, turn, detail.to ? [...open.slice(-1), detail] : [detail]);
  }
</script>

<article class={['panel stack', { hushed: readers }]} aria-label={title}>
  {#if detail.type === 'inject' || readers}
    <p class="kicker">{detail.type === 'inject' ? 'News' : 'Private'}{readers ? `, for ${readers} only` : ''}</p>
  {/if}
  <h4 class="typed" dir="auto">{title}</h4>
  {#if detail.type === 'inject' && detail.picture}<img src={pictureAt(detail.picture)} alt="" />{/if}
  {#if detail.text}<Prose text={detail.text} />{/if}
  {#if detail.type === 'report' && view.me !== null}
    <div class="row">
      <Copy label={readers ? 'Copy, with the public report' : 'Copy as text'} text={whole(detail.turn)} />
    </div>
  {/if}
</article>

<style>
  article.panel {
    gap: 0.3em;
    border-block: 4px double var(--ink);
    border-inline: 0;
    border-radius: 0;
  }
  .kicker {
    color: var(--wax);
    font-size: 0.78em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  h4 {
    font-size: 1.3em;
  }
  img {
    max-width: 100%;
    max-height: 50dvh;
    justify-self: center;
  }
</style>
