<!-- @component What has happened, newest first. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import Earlier, { AT_A_TIME } from './Earlier.svelte';
  import { newestFirst, passages, turnsOf, type Passage } from './entries';
  import Passages from './Passages.svelte';

  /** Leaves out what the page has put higher up. */
  const { except }: { except: (passage: Passage) => boolean } = $props();
  const seat = useSeat();
  let everyLine = $state(false);
  let most = $state(AT_A_TIME);
  const log = $derived(seat.table.log.filter(({ notice }) => everyLine || !notice));
  const all = $derived(passages(log, everyLine ? [] : seat.view.arguments));
  const turns = $derived(
    turnsOf(all.slice(-most), seat.view.turn)
      .map((turn) => ({ ...turn, told: newestFirst(turn.told.filter((passage) => !except(passage))) }))
      .reverse(),
  );
</script>

{#if seat.table.log.some(({ detail }) => detail?.type !== 'turn')}
  <section class="stack" aria-label="The story so far">
    <div class="row">
      <h2 class="grow">The story so far</h2>
      <label class="check small"><input type="checkbox" bind:checked={everyLine} />Every line</label>
    </div>
    <Passages {turns} />
    <Earlier bind:most total={all.length} />
  </section>
{/if}
