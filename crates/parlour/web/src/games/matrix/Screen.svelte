<!-- @component The game on a television: the map, and beside it the players, the argument of the moment and its dice. -->
<script lang="ts">
  import './matrix.css';
  import type { Who } from '../../generated/matrix';
  import { fitted } from '../../ui/fit';
  import Argument from './argument/Argument.svelte';
  import { fetchPictures, picturedIn } from './art/pictures.svelte';
  import Board from './board/Board.svelte';
  import { chartOf } from './board/chart';
  import Scoreboard from './board/Scoreboard.svelte';
  import { Seat, provideSeat, type MatrixTable } from './seat.svelte';
  import Status from './Status.svelte';
  import { passages, settled } from './story/entries';
  import { headlines } from './story/headlines';
  import Line from './story/Line.svelte';
  import News from './story/News.svelte';
  import Standings from './story/Standings.svelte';
  import Name from './widgets/Name.svelte';
  import Prose from './widgets/Prose.svelte';
  import { REFEREE } from './words';

  const { table, names }: { table: MatrixTable; names: string[][] } = $props();
  // svelte-ignore state_referenced_locally
  const seat = new Seat(table);
  provideSeat(seat);
  const { view } = $derived(table);
  const mapped = $derived(!!chartOf(view));
  const scored = $derived(!mapped && view.factions.length + view.tracks.length > 0);
  const picking = $derived(view.phase === 'picking');
  /** The scenario's opening facts come before the first turn, and are no news. */
  const argument = $derived(
    view.arguments.findLast(({ live }) => live) ?? settled(view).findLast(({ by, turn }) => by !== REFEREE || turn > 0),
  );
  const news = $derived(headlines(table.log, view));
  /** A sealed submission says nothing, and a turn's report takes the place of its arguments. */
  const shown = $derived(
    (argument?.content || argument?.secret) && !news.some(({ detail }) => detail?.type === 'report'),
  );
  const lines = $derived(
    passages(table.log, view.arguments)
      .filter(({ entry, argument }) => !argument && entry.text && !entry.notice && !news.includes(entry))
      .slice(argument ? -1 : -4)
      .reverse(),
  );
  /** A class sees who is in each team before play, and then who is wanted. A scoreboard says both itself. */
  const introduced = $derived.by(() => {
    const wanted = view.players.filter(({ id, awaited }) => !scored && (picking || awaited) && peopleOf(id));
    return picking || wanted.length <= 2 ? wanted : [];
  });
  let height = $state(0);

  function peopleOf(player: Who | null): string {
    const eyes = seat.eyesOf(view.players.find(({ id }) => id === player)?.role ?? '');
    return eyes === 'public' ? '' : (names[eyes]?.join(', ') ?? '');
  }

  $effect(() => void fetchPictures(picturedIn(table.view), table.picture));
</script>

<div class="matrix" inert>
  {#if view.ending}
    {const { questions } = $derived(view.debrief)}
    <div class="ending" {@attach fitted(28)}>
      <Standings ending={view.ending} />
      {#if questions.length > 0}
        <div class="questions panel stack">
          <h2>To talk about</h2>
          <ol class="prose">
            {#each questions as question, index (index)}<li class="typed">{question}</li>{/each}
          </ol>
        </div>
      {/if}
    </div>
  {:else}
    {#if scored}
      <div class="board" {@attach fitted(26)}><Scoreboard {peopleOf} /></div>
    {:else}
      <div class={['board', { mapped }]} bind:offsetHeight={height}><Board {height} /></div>
    {/if}
    <div class={['side', { scored }]} {@attach fitted(24)}>
      <Status />
      <div class="stack">
        {#each introduced as { id } (id)}<p><Name who={id} /> <bdi>{peopleOf(id)}</bdi></p>{/each}
        {#if picking}
          {#if introduced.length < 5 && (mapped || view.factions.length > 0)}<Prose text={view.brief} />{/if}
        {:else}
          {#each news as entry (entry.id)}<Line {entry} />{/each}
          {#each lines as { entry } (entry.id)}<Line {entry} />{/each}
          {#if argument && shown}<div class="argument"><Argument {argument} /></div>{/if}
        {/if}
      </div>
    </div>
  {/if}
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
  .side,
  .ending {
    overflow: hidden;
  }
  .board {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
    background: #e4d5b0;
  }
  .board > :global(*) {
    flex: none;
  }
  .mapped > :global(.tiles.tracks) {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: none;
  }
  .side {
    line-height: 1.25;
  }
  .side :global(.status) {
    max-height: none;
  }
  .side > .stack {
    padding: 0.5em;
  }
  .ending {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6em;
    padding: 0.6em;
    background: var(--night);
  }
  .ending > :global(*) {
    flex: 3 1 0;
    height: max-content;
    margin: auto 0;
  }
  .ending > .questions {
    flex: 2 1 0;
  }
  /* The frame says whom the table waits for and who won, and nobody here can scroll or press anything. */
  .side :global(.row:has(> [data-prompt])),
  .scored :global(.status ul),
  .mapped :global(:is(.tiles:not(.tracks), .tracks p, .key, button[aria-label^='Zoom'])),
  .ending :global(.curtain > h2 + p) {
    display: none;
  }
  .side .argument :global(.throw svg) {
    width: 3em;
    height: 3em;
  }
  /* The frame is scaled, so nothing in it can go by the window's size. */
  .matrix > :global(.throws) {
    top: 50%;
    left: calc(50% - 210px);
    font-size: 22px;
    translate: -50% -50%;
  }
  .matrix > :global(.throws.large) {
    font-size: 34px;
  }
  .matrix > :global(.throws.many) {
    font-size: 12px;
  }
  .matrix > :global(.throws p) {
    justify-content: center;
    max-width: 820px;
    white-space: normal;
  }
</style>
