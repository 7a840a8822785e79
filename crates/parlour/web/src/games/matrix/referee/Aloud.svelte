<!-- @component The desk of a table that argues aloud (M24). It is always on whoever speaks next. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import { nameOf } from '../words';
  import Floor from './Floor.svelte';

  const { player, keys }: { player: Who; keys: boolean } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const doing = $derived(view.desk?.awaited.find((awaited) => awaited.player === player)?.ask.type);
  const how = $derived(doing === 'conflict' ? 'in answer' : doing === 'revise' ? 'once more' : '');
</script>

<section class="panel asked stack" aria-label="Aloud">
  <div class="row">
    <h2 class="grow"><bdi>{nameOf(view, player)}</bdi> <span class="small">{how}</span></h2>
    <Do class="quiet" aria-label="Pass for {nameOf(view, player)}" action={{ type: 'skip', player }}>Pass</Do>
  </div>
  {#key `${player} ${view.arguments.length}`}<Floor {player} keys={keys && !seat.table.prompt?.throw} />{/key}
  {#if keys}
    <p class="small keys">
      {#if view.settings.adjudication === 'pros-and-cons'}
        Type the number of pros, the number of cons, and Enter.
      {:else}Type a rating’s number to throw.{/if}
      For words, just start typing, and end with Enter.
    </p>
  {/if}
</section>

<style>
  section.stack {
    gap: 0;
    padding-top: 0.3em;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
