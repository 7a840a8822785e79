<!-- @component The map as players will see it. Tap a card and then a place to put it there, or a place and then the map to pin or outline it. -->
<script lang="ts">
  import Card from '../map/Card.svelte';
  import Map from '../map/Map.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import type { MatrixDraft } from '../draft';
  import { parsePath, withValue, type Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import { chartOf, piecesOf } from './chart';

  const { draft, onopen }: { draft: MatrixDraft; onopen: (path: Path) => void } = $props();
  const work = theWork();
  let heldId = $state('');
  let outlining = $state(false);
  /** The parts of the draft that the map shows, so that typing elsewhere does not redraw it. */
  const { art, picture, places, characters, treasures, factions, counters, links } = $derived(draft);
  const shown = $derived({ art, picture, places, characters, treasures, factions, counters, links });
  const pieces = $derived(piecesOf(shown));
  const held = $derived(pieces.find(({ card }) => card === heldId));
  const chart = $derived(chartOf(shown));
  const pinning = $derived(chart.field ? chart.places.find(({ id }) => id === heldId) : undefined);
  const waiting = $derived(pieces.filter(({ place, position }) => !place && !position));

  function put(place: unknown): void {
    work.set([...parsePath(heldId), 'place'], place);
    announce(`${held?.name} starts ${place ? `in ${place}` : 'off the map'}.`);
    heldId = '';
  }

  function pick(id: string): void {
    const path = parsePath(id);
    outlining = false;
    if (path[0] === 'counters') onopen(path);
    else if (path[0] !== 'places') heldId = heldId === id ? '' : id;
    else if (held) put(work.get([...path, 'name']));
    else if (chart.field) heldId = heldId === id ? '' : id;
    else onopen(path);
  }

  function pin(position: [number, number]): void {
    const [path, point] = [parsePath(heldId), position.map((share) => Math.round(share * 10) / 10)];
    if (outlining)
      return work.set([...path, 'outline'], [...((work.get([...path, 'outline']) ?? []) as unknown[]), point]);
    announce(`${pinning?.name} is pinned.`);
    work.set([...path, 'position'], point);
    heldId = '';
  }

  function outline(): void {
    outlining = true;
    work.set([...parsePath(heldId), 'outline'], undefined);
  }

  /** A counter that is moved by hand starts in whatever place is there. */
  function move(id: string, position: [number, number]): void {
    const path = parsePath(id);
    work.set(path, { ...withValue(work.get(path) as object, ['place'], undefined), position });
  }
</script>

<section class="stack" aria-label="The map">
  {#if draft.places?.length || chart.field}
    <div class={['row', 'guide', { held: held ?? pinning }]}>
      {#if held || pinning}
        <span>
          {#if held}Tap a place’s name to put <b>{held.name}</b> there.{:else if outlining}Tap each corner of <b>
              {pinning?.name}
            </b> in turn.{:else}Tap the map where <b>
              {pinning?.name}
            </b> lies.{/if}
        </span>
        <button class="btn" onclick={() => onopen(parsePath(heldId))}>Edit</button>
        {#if held?.place}<button class="btn" onclick={() => put(undefined)}>Take off</button>{/if}
        {#if pinning && !outlining}<button class="btn" onclick={outline}>Draw its outline</button>{/if}
        <button class="btn" onclick={() => (heldId = '')}>{outlining ? 'Done' : 'Cancel'}</button>
      {:else}<span>Tap a card to move it, or a place’s name to {chart.field ? 'pin' : 'edit'} it.</span>{/if}
    </div>
    <div class={{ aiming: held }}><Map {chart} onpick={pick} onspot={pinning && pin} onmove={move} /></div>
  {:else}
    <div class="blank">
      <h2>Your map will grow here</h2>
      <p>Add places, then put the cast in them. A game can also be played with no map at all.</p>
      <button class="btn" onclick={() => onopen(['places'])}>Go to the places</button>
    </div>
  {/if}
  {#if waiting.length}
    <h2 class="ruled">Off the map</h2>
    <div class="row">
      {#each waiting as piece (piece.key)}
        <button
          class="piece"
          aria-label="{piece.name}, off the map"
          aria-pressed={piece === held}
          onclick={() => (draft.places?.length ? pick(piece.card) : onopen(parsePath(piece.card)))}
        >
          <Card {piece} />
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .guide {
    position: sticky;
    top: -8px;
    z-index: 2;
    min-height: 56px;
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }
  .guide span {
    flex: 1 1 15rem;
    overflow-wrap: anywhere;
  }
  .held {
    background: var(--gilt-pale);
  }
  .aiming :global(.map > button.place) {
    box-shadow: 0 0 0 4px var(--gilt);
  }
  .blank {
    padding: 15vh 20px;
    border: 3px double var(--rule);
    color: var(--ink-soft);
    text-align: center;
    display: grid;
    justify-items: center;
    gap: 1em;
  }
  .piece {
    width: 72px;
    height: 98px;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 4px var(--gilt);
  }
</style>
