<!-- @component The map as players will see it. Tap a card and then a place to put it there, or a place and then the picture to pin it. -->
<script lang="ts">
  import Card from '../map/Card.svelte';
  import Map from '../map/Map.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import type { MatrixDraft } from '../draft';
  import { parsePath, type Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import { chartOf, piecesOf } from './chart';

  const { draft, onopen }: { draft: MatrixDraft; onopen: (path: Path) => void } = $props();
  const work = theWork();
  let heldId = $state('');
  /** The parts of the draft that the map shows, so that typing elsewhere does not redraw it. */
  const { art, picture, places, characters, treasures, factions } = $derived(draft);
  const shown = $derived({ art, picture, places, characters, treasures, factions });
  const pieces = $derived(piecesOf(shown));
  const held = $derived(pieces.find(({ card }) => card === heldId));
  const chart = $derived(chartOf(shown));
  const pinning = $derived(chart.picture ? chart.places.find(({ id }) => id === heldId) : undefined);
  const waiting = $derived(pieces.filter(({ place }) => !place));

  function put(place: unknown): void {
    work.set([...parsePath(heldId), 'place'], place);
    announce(`${held?.name} starts ${place ? `in ${place}` : 'off the map'}.`);
    heldId = '';
  }

  function pick(id: string): void {
    const path = parsePath(id);
    if (path[0] !== 'places') heldId = heldId === id ? '' : id;
    else if (held) put(work.get([...path, 'name']));
    else if (chart.picture) heldId = heldId === id ? '' : id;
    else onopen(path);
  }

  function pin(position: [number, number]): void {
    if (!pinning) return;
    announce(`${pinning.name} is pinned.`);
    work.set([...parsePath(heldId), 'position'], position);
    heldId = '';
  }
</script>

<section class="stack" aria-label="The map">
  {#if draft.places?.length || chart.picture}
    <div class={['line', 'guide', { held: held ?? pinning }]}>
      {#if held || pinning}
        <span>
          {#if held}Tap a place’s name to put <b>{held.name}</b> there.{:else}Tap the picture where <b>
              {pinning?.name}
            </b> lies.{/if}
        </span>
        <button class="btn" onclick={() => onopen(parsePath(heldId))}>Edit</button>
        {#if held?.place}<button class="btn" onclick={() => put(undefined)}>Take off</button>{/if}
        <button class="btn" onclick={() => (heldId = '')}>Cancel</button>
      {:else}<span>Tap a card to move it, or a place’s name to {chart.picture ? 'pin' : 'edit'} it.</span>{/if}
    </div>
    <div class={{ aiming: held, pinning }}><Map {chart} onpick={pick} onspot={pin} /></div>
  {:else}
    <div class="blank">
      <h2>Your map will grow here</h2>
      <p>Add places, then put the cast in them. A game can also be played with no map at all.</p>
      <button class="btn" onclick={() => onopen(['places'])}>Go to the places</button>
    </div>
  {/if}
  {#if waiting.length}
    <h2 class="ruled">Off the map</h2>
    <div class="line">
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
  .pinning :global(img) {
    cursor: crosshair;
  }
  /* A place may have to be pinned where another's cards now lie. */
  .pinning :global(.map > button) {
    opacity: 0.4;
    pointer-events: none;
  }
  .blank {
    padding: 15vh 20px;
    border: 3px double var(--rule);
    color: var(--ink-soft);
    text-align: center;
  }
  .piece {
    width: 72px;
    height: 98px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 4px var(--gilt);
  }
</style>
