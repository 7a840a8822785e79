<!-- @component A drawn map, with its cards laid out in their places. It fits its parent's width, and tells `onpick` what was tapped. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { ARROWS } from '../../../ui/keys';
  import { counted } from '../../../ui/words';
  import Shapes from '../art/Shapes.svelte';
  import Card from './Card.svelte';
  import type { Rect } from './layout';
  import { describe, spread, zoomToFit, type MapProps, type Piece } from './piece';
  import { nameWidth } from './survey';

  interface Item {
    key: string;
    label: string;
    at: Rect;
    name: string;
    piece?: Piece;
  }

  const { chart, height, onpick }: MapProps = $props();

  let room = $state(0);
  const zoom = $derived(height && room ? zoomToFit(chart, room, height) : 1);
  let focused = $state('');
  const { sheet, groups } = $derived(spread(chart, Math.max(300, Math.floor(room / zoom))));
  const items = $derived(
    groups.flatMap(({ place, cards }): Item[] => {
      const at = sheet.labels.get(place.id);
      const label = `${place.name}, ${counted(cards.length, 'card')}`;
      return [
        ...(at ? [{ key: place.id, name: place.name, label, at }] : []),
        ...cards.map(({ piece, slot }) => ({
          key: piece.key,
          name: piece.name,
          label: describe(piece, place.name),
          at: slot,
          piece,
        })),
      ];
    }),
  );
  const stop = $derived(items.some(({ key }) => key === focused) ? focused : items[0]?.key);

  /** The map is one tab stop; left and right go card by card, up and down place by place. */
  function roam(event: KeyboardEvent & { currentTarget: HTMLElement }, from: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [step, byPlace] = [arrow[0] + arrow[1], arrow[1] !== 0];
    let to = from + step;
    while (byPlace && items[to]?.piece) to += step;
    event.currentTarget.parentElement?.querySelectorAll('button')[to]?.focus();
  }
</script>

<div class="room" bind:clientWidth={room}>
  {#if room > 0}
    <div
      class="map"
      role="group"
      aria-label="Map. Arrow keys go from card to card."
      style:width="{sheet.width}px"
      style:height="{sheet.height}px"
      style:zoom
    >
      <svg width={sheet.width} height={sheet.height} aria-hidden="true">
        <Shapes shapes={sheet.shapes} />
        {#each sheet.lettering as { text, x, y, turn }, index (index)}
          <text transform="translate({x} {y}) rotate({turn})">{text}</text>
        {/each}
      </svg>
      <!-- Cards glide when they move, but not when the screen changes size. -->
      {#key `${room} ${height}`}
        {#each items as { key, label, at, name, piece }, index (key)}
          <button
            type="button"
            class={piece ? 'piece' : 'place'}
            style:left="{at.x}px"
            style:top="{at.y}px"
            style:width="{at.w}px"
            style:height="{at.h}px"
            aria-label={label}
            aria-haspopup="dialog"
            title={name}
            tabindex={key === stop ? 0 : -1}
            onfocus={() => (focused = key)}
            onkeydown={(event) => roam(event, index)}
            onclick={() => onpick(piece?.card ?? key)}
            animate:flip={{ duration: prefersReducedMotion.current ? 0 : 500 }}
          >
            {#if piece}<Card {piece} />{:else}<span
                style:font-size="{Math.max(0.5, Math.min(1, (1.15 * at.w) / nameWidth(name)))}em"
              >
                {name}
              </span>{/if}
          </button>
        {/each}
      {/key}
    </div>
  {/if}
</div>

<style>
  .room {
    contain: paint;
  }
  .map {
    position: relative;
  }
  svg {
    position: relative;
    display: block;
    pointer-events: none;
  }
  text {
    fill: #274b5c;
    stroke: #fdf6e0cc;
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font:
      italic 15px Georgia,
      'Liberation Serif',
      serif;
    letter-spacing: 2px;
    text-anchor: middle;
  }
  .map > button {
    position: absolute;
    display: block;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    transition: translate 0.15s;
  }
  .map > button:focus-visible {
    z-index: 1;
    outline: 3px solid #1b4fd1;
    outline-offset: 3px;
  }
  .map > .piece:hover {
    z-index: 1;
    translate: 0 -3px;
  }
  .map > .place {
    border: 3px double #33261c;
    border-radius: 2px;
    background: #fdf6e0;
    color: #33261c;
    font:
      700 13px/1 Georgia,
      'Liberation Serif',
      serif;
    text-transform: uppercase;
  }
  .place > span {
    display: block;
    letter-spacing: 0.12em;
    overflow-wrap: anywhere;
  }
</style>
