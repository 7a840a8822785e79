<!-- @component For someone who plays alone: how their throw fell and what the rivals did, until they go on. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import { lately } from './lately';
  import Line from './Line.svelte';
  import Result from './Result.svelte';

  const seat = useSeat();
  const { table } = seat;
  const { view } = $derived(seat);
  const read = seat.keep('lately', () => 0);
  const latest = $derived(table.log.at(-1)?.id ?? 0);
  const alone = $derived(
    !view.desk && table.info.seats.filter(({ computer, roles }) => !computer && roles.length).length === 1,
  );
  /** A throw or a conflict needs the screen. The news waits until that is over. */
  const pressed = $derived(view.asks.some((ask) => 'argument' in ask));
  const news = $derived(seat.acts && alone && !pressed ? lately(table.log, view, read.value) : []);
  const question = $derived(view.asks.length > 0 ? `${view.turn} ${view.asks[0].type}` : '');

  // To answer the question that the news stood above is to have read it.
  let shown = { under: '', to: 0 };
  $effect(() => {
    if (shown.under && shown.under !== question) read.value = shown.to;
    shown = { under: news.length > 0 ? question : '', to: latest };
  });
</script>

{#if news.length > 0}
  <section class="panel stack" aria-label="What just happened">
    <div class="row">
      <h2 class="grow">What just happened</h2>
      <button type="button" class="primary" onclick={() => (read.value = latest)}>Go on</button>
    </div>
    {#each news as { entry, argument } (entry.id)}
      {#if argument}<Result {argument} />{:else}<Line {entry} />{/if}
    {/each}
  </section>
{/if}

<style>
  section.panel {
    gap: 0.35em;
  }
</style>
