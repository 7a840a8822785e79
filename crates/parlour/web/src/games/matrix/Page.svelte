<!-- @component The page of one seat. A wide screen has the map beside one column; a narrow one has it as a tab. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Board from './board/Board.svelte';
  import CardSheet from './board/CardSheet.svelte';
  import Play from './Play.svelte';
  import Dossier from './player/Dossier.svelte';
  import Powers from './referee/Powers.svelte';
  import { useSeat, type Tab } from './seat.svelte';
  import Status from './Status.svelte';
  import Deals from './story/Deals.svelte';
  import Earlier, { AT_A_TIME } from './story/Earlier.svelte';
  import { isTalk } from './story/entries';
  import Line from './story/Line.svelte';
  import News from './story/News.svelte';
  import Talk from './story/Talk.svelte';
  import { cardOf } from './words';

  const { width }: { width: number } = $props();
  const seat = useSeat();
  const { table } = seat;
  const { view } = $derived(seat);
  /** The width that a turn's submissions need side by side, or its report beside its results. The map makes way. */
  const spread = $derived.by(() => {
    if (!seat.acts || !view.desk || view.settings.order !== 'by-the-turn') return 0;
    if (view.desk.running.report) return 760;
    const { length } = view.desk.queue;
    return view.phase === 'arguing' && length > 1 ? 300 * Math.min(5, length) : 0;
  });
  const wide = $derived(width >= Math.max(900, spread + 400));
  const card = $derived(cardOf(view, seat.card));
  const talk = $derived(table.log.filter(isTalk));
  let most = $state(AT_A_TIME);
  const heard = seat.keep('heard', () => 0);
  const unheard = $derived(
    talk.filter(
      ({ id, detail }) => id > heard.value && (detail?.type === 'talk' ? detail.from !== view.me : !view.desk),
    ).length,
  );
  /** What a player has been given to read, and how much of it they have opened. */
  const papers = $derived([
    ...(view.dossier?.briefs.map(({ title }) => title) ?? []),
    ...(view.dossier?.learned ?? []),
  ]);
  const read = seat.keep('read', (): (string | number)[] => []);
  const unread = $derived(papers.filter((paper) => !read.value.includes(paper)).length);
  const room = $derived(view.me === null);
  const tabs = $derived(
    [
      {
        tab: 'play',
        label: room ? 'Story' : view.desk ? 'Desk' : 'Play',
        badge: table.prompt && seat.tab !== 'play' ? '!' : '',
      },
      !wide && { tab: 'map', label: view.places.length > 0 || view.geography ? 'Map' : 'Table', badge: '' },
      { tab: 'dossier', label: room ? 'Facts' : 'Dossier', badge: unread > 0 && !table.readOnly ? `${unread}` : '' },
      !room && { tab: 'talk', label: 'Talk', badge: unheard > 0 && !table.readOnly ? `${unheard}` : '' },
      view.desk && seat.acts && { tab: 'powers', label: 'Powers', badge: '' },
    ].filter(Boolean) as { tab: Tab; label: string; badge: string }[],
  );
  let height = $state(0);

  /** A phone shows a part of the map at a time: the part with the player's own character. */
  function findOwn(board: HTMLElement): () => void {
    const timer = setTimeout(() => board.querySelector('.card.mine')?.scrollIntoView({ block: 'center' }));
    return () => clearTimeout(timer);
  }

  let column: HTMLElement | undefined = $state();

  $effect.pre(() => {
    seat.mapInSight = wide;
    if (!tabs.some(({ tab }) => tab === seat.tab)) seat.tab = 'play';
    if (table.readOnly) return;
    if (seat.tab === 'talk') heard.value = talk.at(-1)?.id ?? 0;
    if (seat.tab === 'dossier') read.value = papers;
  });

  $effect(() => {
    void seat.tab;
    column?.scrollTo(0, 0);
  });

  // The control that answered the last question has gone, so the keyboard's place moves on to the next.
  const question = $derived(JSON.stringify([view.asks[0], view.phase]));
  $effect(() => {
    void question;
    void tick().then(() => {
      if (document.activeElement !== document.body || untrack(() => seat.tab) !== 'play') return;
      column?.scrollTo(0, 0);
      if (table.prompt)
        column?.parentElement?.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true });
    });
  });
</script>

<div class={['page', { wide, room, spread }]} style:--spread="{spread}px">
  <div class="status"><Status /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="column"
    data-column
    hidden={seat.tab === 'map'}
    bind:this={column}
    tabindex="0"
    role="region"
    aria-label={tabs.find(({ tab }) => tab === seat.tab)?.label}
  >
    <div class="stack" hidden={seat.tab !== 'play'}><Play /></div>
    <div class="stack">
      {#if seat.tab === 'dossier'}
        <Dossier />
      {:else if seat.tab === 'powers' && view.desk}
        <Powers desk={view.desk} />
      {:else if seat.tab === 'talk'}
        {#if !table.replaying && view.may.talk_to.length > 0}<Talk />{/if}
        <Deals title="Deals" deals={view.deals.filter(({ state }) => state === 'offered' || state === 'standing')} />
        {#each talk.slice(-most).reverse() as entry (entry.id)}<Line {entry} />{/each}
        <Earlier bind:most total={talk.length} />
      {/if}
    </div>
  </div>
  <nav aria-label="Parts of the table">
    {#each tabs as { tab, label, badge } (tab)}
      <button type="button" aria-current={seat.tab === tab} onclick={() => (seat.tab = tab)}>
        {label}
        {#if badge}<span class="tag bad">{badge}</span>{/if}
      </button>
    {/each}
  </nav>
  {#if wide || seat.tab === 'map'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      class="board"
      tabindex="0"
      role="region"
      aria-label="The table"
      bind:offsetHeight={height}
      {@attach !wide && findOwn}
    >
      <Board height={wide ? height : undefined} />
    </div>
  {/if}
  <News />
</div>
{#if card}{#key card.id}<CardSheet {card} />{/key}{/if}

<style>
  .page {
    position: relative;
    display: grid;
    grid-template: 'status' auto 'column' minmax(0, 1fr) 'tabs' auto / minmax(0, 1fr);
    height: 100%;
  }
  .wide {
    grid-template: 'board status' auto 'board column' minmax(0, 1fr) 'board tabs' auto / minmax(0, 1fr) clamp(
        21em,
        33%,
        30em
      );
  }
  .wide.spread {
    grid-template-columns: minmax(0, 1fr) var(--spread);
  }
  /* A spectator's screen is read from across the room. */
  .wide.room {
    font-size: clamp(16px, 1.3vw, 44px);
  }
  .status {
    grid-area: status;
  }
  .column,
  .board {
    position: relative;
    grid-area: column;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  .column {
    padding: 0.6em;
  }
  .column > .stack[hidden] {
    display: none;
  }
  .wide .board {
    grid-area: board;
    border-right: 1px solid var(--rule);
    background: #e4d5b0;
    scrollbar-gutter: stable both-edges;
    scrollbar-width: thin;
  }
  @supports (align-content: safe center) {
    .wide .board {
      align-content: safe center;
    }
  }
  nav {
    display: flex;
    grid-area: tabs;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  nav button {
    flex: 1;
    min-height: 48px;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: -3px;
    background: none;
    font: 600 1.02em var(--serif);
    white-space: nowrap;
  }
  @media (height <= 400px) {
    nav button {
      min-height: 32px;
    }
  }
  nav [aria-current='true'] {
    background: var(--sheet);
    box-shadow: inset 0 3px var(--wax);
    color: var(--wax);
  }
</style>
