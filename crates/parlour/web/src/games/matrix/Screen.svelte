<!-- @component The game on a television: the map, and beside it the players, the argument of the moment and its dice. -->
<script lang="ts">
  import './matrix.css';
  import Argument from './argument/Argument.svelte';
  import { fetchPictures, picturedIn } from './art/pictures.svelte';
  import Board from './board/Board.svelte';
  import { Seat, provideSeat, type MatrixTable } from './seat.svelte';
  import Status from './Status.svelte';
  import Curtain from './story/Curtain.svelte';
  import { passages, settled } from './story/entries';
  import Line from './story/Line.svelte';
  import News from './story/News.svelte';
  import Prose from './widgets/Prose.svelte';

  const { table }: { table: MatrixTable } = $props();
  // svelte-ignore state_referenced_locally
  provideSeat(new Seat(table));
  const { view } = $derived(table);
  const argument = $derived(view.arguments.findLast(({ live }) => live) ?? settled(view).at(-1));
  const lines = $derived(
    passages(table.log, view.arguments)
      .filter(({ entry, argument }) => !argument && entry.text && !entry.notice)
      .slice(-4)
      .reverse(),
  );
  let height = $state(0);

  $effect(() => void fetchPictures(picturedIn(table.view), table.picture));
</script>

<div class="matrix" inert>
  <div class="board" bind:offsetHeight={height}><Board {height} /></div>
  <div class="side">
    {#if view.ending}
      <div class="stack ending"><Curtain ending={view.ending} /></div>
    {:else}
      <Status />
      <div class="stack">
        {#each lines.slice(0, 1) as { entry } (entry.id)}<Line {entry} />{/each}
        {#if argument}
          <div class={['argument', { long: (argument.content?.text.length ?? 0) > 220 }]}><Argument {argument} /></div>
        {:else if view.phase === 'picking'}
          <div class="long"><Prose text={view.brief} /></div>
        {/if}
        {#each lines.slice(1) as { entry } (entry.id)}<Line {entry} />{/each}
      </div>
    {/if}
  </div>
  <News />
</div>

<style>
  .matrix {
    position: relative;
    display: grid;
    grid-template: 100% / minmax(0, 1fr) 420px;
    height: 100%;
  }
  .board,
  .side {
    overflow: hidden;
  }
  .board {
    border-right: 1px solid var(--rule);
    background: #e4d5b0;
  }
  .side {
    font-size: 21px;
    line-height: 1.25;
    -webkit-mask: linear-gradient(#000 94%, #0000);
    mask: linear-gradient(#000 94%, #0000);
  }
  .side > .stack {
    padding: 0.5em;
  }
  .long {
    font-size: 0.75em;
  }
  /* The frame says whom the table waits for, and nobody here can press anything. */
  .side :global([data-prompt]),
  .ending :global([aria-label='Look back']) {
    display: none;
  }
  .side .argument :global(.throw svg) {
    width: 68px;
    height: 68px;
  }
  .matrix > :global(.throws) {
    scale: 2.2;
    top: 36%;
    left: 34%;
  }
</style>
