<!-- @component What happened while this seat's page was closed or out of sight. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Earlier, { AT_A_TIME } from './Earlier.svelte';
  import { passages, settled, turnsOf } from './entries';
  import Lately from './Lately.svelte';
  import Passages from './Passages.svelte';

  const seat = useSeat();
  const seen = seat.keep('seen', () => 0);
  const latest = $derived(seat.table.log.at(-1)?.id ?? 0);
  let visible = $state(!document.hidden);
  /** The entries after `from`, up to `to`. A first visit has missed nothing. */
  const NOTHING = { from: 0, to: 0, turn: 0 };
  let missed = $state.raw(NOTHING);
  const entries = $derived(seat.table.log.filter(({ id, text }) => text && id > missed.from && id <= missed.to));
  const all = $derived(passages(entries, settled(seat.view)));
  let most = $state(AT_A_TIME);

  function arrive(): void {
    visible = !document.hidden;
    if (visible && seen.value > 0 && latest > seen.value)
      missed = { from: seen.value, to: latest, turn: seat.view.turn };
  }

  arrive();
  $effect(() => {
    if (visible) seen.value = latest;
  });
</script>

<svelte:document onvisibilitychange={arrive} />

{#if entries.length > 0}
  <section class="panel stack" aria-label="Since you were last here">
    <div class="row">
      <h2 class="grow">Since you were last here</h2>
      <button type="button" onclick={() => (missed = NOTHING)}>Got it</button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack lines" tabindex="0" role="group" aria-label="What you missed">
      {#if all.length > most || (seat.table.log[0]?.id ?? 0) > missed.from + 1}<Earlier
          bind:most
          total={all.length}
        />{/if}
      <Passages turns={turnsOf(all.slice(-most), missed.turn)} />
    </div>
  </section>
{:else}
  <Lately />
{/if}

<style>
  .lines {
    max-height: 47dvh;
    overflow-y: auto;
  }
</style>
