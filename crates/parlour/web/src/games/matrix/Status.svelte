<!-- @component Where the game stands: the turn, who is awaited, and what this seat is asked. -->
<script lang="ts">
  import { seatTint } from './map/piece';
  import Hint from './player/Hint.svelte';
  import { useSeat } from './seat.svelte';
  import { PHASES, nameOf, turnName } from './words';

  const seat = useSeat();
  const { table } = seat;
  const { view } = $derived(seat);
  const rank = (id: number): number => (view.order.includes(id) ? view.order.indexOf(id) : view.order.length);
  const players = $derived([...view.players].sort((a, b) => rank(a.id) - rank(b.id)));
  const words = $derived(
    seat.proxy !== null && seat.acts && view.asks.length > 0
      ? `What you do here is done for ${nameOf(view, seat.proxy)}.`
      : (table.prompt?.text ?? table.waiting),
  );
  /** So many names would take a small screen from the game, so there they make one row to swipe along. */
  const crowded = $derived(view.me !== null && players.reduce((sum, { name }) => sum + name.length + 4, 0) > 90);

  function showAwaited(list: HTMLElement): void {
    const item = list.children[players.findIndex(({ awaited }) => awaited)];
    if (item instanceof HTMLElement) list.scrollLeft = item.offsetLeft - list.offsetLeft - 24;
  }
</script>

<div class={['status', { asked: table.prompt }]}>
  <div class="row">
    <p class="turn">
      {#if view.phase !== 'picking'}<b>{turnName(view, view.turn)}</b>{view.turns && view.turn
          ? ` of ${view.turns}`
          : ''} ·{/if}
      {PHASES[view.phase]}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul
      class={['row bare', { crowded }]}
      aria-label="Players, in order"
      tabindex={crowded ? 0 : undefined}
      {@attach crowded && showAwaited}
    >
      {#each players as { id, name, awaited, argued, away, faction, bonuses } (id)}
        <li
          class={{ awaited, away: away || view.factions.some((each) => each.id === faction && each.out) }}
          style:--tint={seatTint(id - 1)}
        >
          <bdi>{name}</bdi>{#if bonuses > 0}<span
              role="img"
              aria-label=", {bonuses} {view.procedure.bonus?.name}"
              title={view.procedure.bonus?.name}
            >
              &nbsp;★{bonuses}
            </span>{/if}{#if argued && !awaited}<span role="img" aria-label=", has argued">&nbsp;✓</span>{/if}
          <span class="visually-hidden">
            {id === view.me ? ', you' : ''}{awaited ? ', awaited' : ''}{away ? ', away' : ''}
          </span>
        </li>
      {/each}
    </ul>
  </div>
  {#if words && !view.ending}
    <div class="row">
      <p class="words grow" tabindex="-1" data-prompt>{words}</p>
      {#if table.canUndo}<button type="button" class="quiet" onclick={() => table.undo()}>Undo</button>{/if}
      {#if table.prompt && !table.prompt.throw}<Hint />{/if}
    </div>
  {/if}
</div>

<style>
  .status {
    position: relative;
    max-height: 47dvh;
    padding: 0.35em 0.7em;
    overflow-y: auto;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .asked {
    background: #fbe7b5;
  }
  .turn {
    flex: auto;
    font-family: var(--serif);
  }
  ul.row {
    gap: 3px;
  }
  li {
    position: relative;
    max-width: 100%;
    padding: 0 0.5em;
    border: 1px solid var(--tint);
    border-radius: 1em;
    background: var(--sheet);
    color: var(--tint);
    font-size: 0.78em;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  .awaited {
    background: var(--tint);
    color: white;
  }
  .away {
    text-decoration: line-through;
  }
  .words {
    align-content: center;
    min-height: 40px;
    outline: none;
    line-height: 1.2;
  }
  .asked .words {
    font-weight: 650;
  }
  @media (width <= 1100px), (height <= 480px) {
    ul.crowded {
      flex-wrap: nowrap;
      overflow-x: auto;
      scrollbar-width: none;
    }
    .crowded li {
      flex: none;
    }
  }
  @media (height <= 400px) {
    .status {
      padding-block: 0.1em 0;
    }
    .status > .row:first-child {
      flex-wrap: nowrap;
    }
    .turn {
      flex: 1 0 auto;
    }
  }
  @media (width <= 479.9px) {
    .status {
      padding-block: 0.25em 0;
      font-size: 0.9em;
    }
  }
</style>
