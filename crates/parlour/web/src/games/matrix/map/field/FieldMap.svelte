<!-- @component A map that pans and zooms, with counters that move by drag, by tap or by key. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ARROWS } from '../../../../ui/keys';
  import { announce } from '../../../../ui/messages.svelte';
  import { counted } from '../../../../ui/words';
  import Shapes from '../../art/Shapes.svelte';
  import type { Point } from '../../art/terrain/pen';
  import { describe, type Field, type MapProps } from '../piece';
  import { DRAWN_ASPECT, arrange, captionOf, type Token as Standing } from './arrange';
  import { ground } from './ground';
  import { Hand } from './hand.svelte';
  import Token from './Token.svelte';
  import { Viewport } from './viewport.svelte';

  const { chart, field, height, onpick, onspot, onmove }: MapProps & { field: Field } = $props();
  const ZOOMS: Record<string, number> = { '+': 1.6, '=': 1.6, '-': 1 / 1.6 };

  let room = $state(0);
  let screenHeight = $state(0);
  let focused = $state('');
  let sheet: HTMLElement | undefined = $state();
  const viewport = new Viewport();
  const aspect = $derived(chart.aspect ?? DRAWN_ASPECT);
  const narrow = $derived(room < 560);
  const fitted = $derived(height !== undefined);
  const tall = $derived(
    Math.max(240, height ?? (narrow ? 0.58 * screenHeight : Math.min(room / aspect, 0.8 * screenHeight))),
  );
  const whole = $derived(Math.max(1, Math.min(room, tall * aspect)));
  const k = $derived(viewport.settled);
  const size = $derived({ w: whole * k, h: (whole * k) / aspect });
  const side = $derived(
    Math.max(26, Math.min(48, Math.sqrt((size.w * size.h) / (12 * Math.max(40, chart.pieces.length))))),
  );
  const { sites, tokens } = $derived(arrange(chart, field, size, side));
  const shapes = $derived(ground(chart, field, sites, size));
  const hand = new Hand(
    () => size,
    (card, position) => onmove?.(card, position),
  );
  const held = $derived(tokens.find(({ piece }) => piece.key === hand.held && piece.movable));
  const keys = $derived([...tokens.map(({ piece }) => piece.key), ...sites.map(({ place }) => place.id)]);
  const stop = $derived(keys.includes(focused) ? focused : keys[0]);
  const placeNames = $derived(new Map(chart.places.map(({ id, name }) => [id, name])));

  $effect(() => {
    const [window, all] = [
      { w: room, h: tall },
      { w: whole, h: whole / aspect },
    ];
    untrack(() => viewport.frame(window, all));
  });

  function fill(shape: number): void {
    viewport.magnify((tall * shape) / size.w);
    const first = tokens.find(({ piece }) => piece.mine) ?? tokens[0];
    if (first) viewport.centre([first.box.x + side / 2, first.box.y + side / 2]);
  }

  // A phone's window is filled with the map round its player's first counter. A picture's shape may be known only once it has loaded.
  $effect(() => {
    const shape = aspect;
    if (narrow && room > 0 && !fitted) untrack(() => fill(shape));
  });

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x = 0, y = 0 } = sheet?.getBoundingClientRect() ?? {};
    return [clientX - x, clientY - y];
  }

  function tapGround(event: MouseEvent): void {
    if (held) void hand.drop(held, pointOf(event));
    else onspot?.(hand.positionOf(pointOf(event)));
  }

  function tapToken(event: MouseEvent, token: Standing): void {
    const { key, card, name, movable } = token.piece;
    event.stopPropagation();
    if (hand.endsDrag(event)) return;
    if (hand.held === key && hand.offsets.has(key)) return void hand.drop(token);
    if (held && hand.held !== key && !movable && event.detail > 0) return tapGround(event);
    const opens = !movable || hand.held === key;
    hand.cancel();
    if (opens) return onpick(card);
    hand.held = key;
    announce(`${name} is picked up. Arrow keys move it, Enter puts it down, and Escape leaves it.`);
  }

  function tapPlace(event: MouseEvent, id: string, at: Point): void {
    event.stopPropagation();
    if (held) void hand.drop(held, [at[0], at[1] + side / 2]);
    else onpick(id);
  }

  function bringIntoView([x, y]: Point): void {
    const [across, down] = [x + viewport.transform.x, y + viewport.transform.y];
    if (across < 0 || across > room || down < 0 || down > tall) viewport.centre([x, y]);
  }

  /** The map is one tab stop. Arrows go from piece to piece, or carry the one that is held. */
  function press(event: KeyboardEvent, key: string): void {
    const [arrow, by] = [ARROWS[event.key], event.ctrlKey || event.metaKey ? undefined : ZOOMS[event.key]];
    if (event.key === 'Escape') hand.cancel();
    if (!arrow && !by) return;
    event.preventDefault();
    if (by) viewport.magnify(by);
    else if (arrow && held) {
      const step = side * (event.shiftKey ? 2 : 0.5);
      hand.nudge(held, [arrow[0] * step, arrow[1] * step]);
      const [dx, dy] = hand.offsets.get(held.piece.key) ?? [0, 0];
      bringIntoView([held.box.x + dx + side / 2, held.box.y + dy + side / 2]);
    } else if (arrow) {
      const next = (keys.indexOf(key) + arrow[0] + arrow[1] + keys.length) % keys.length;
      sheet?.querySelectorAll('button')[next]?.focus({ preventScroll: true });
    }
  }

  function focus(key: string, at: Point): void {
    focused = key;
    bringIntoView(at);
  }

  function open(card: string): void {
    hand.cancel();
    onpick(card);
  }
</script>

<svelte:window bind:innerHeight={screenHeight} />

<div class="field" bind:clientWidth={room}>
  <div
    class={['window', { aiming: held ?? onspot }]}
    style:height="{tall}px"
    onscroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
    {@attach viewport.attach}
  >
    <!-- The keyboard carries a counter with the arrows, and a form gives it each other choice of a point. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
    <div
      class={['map', { spotting: onspot }]}
      role="group"
      aria-label="Map. Arrow keys go from piece to piece, and plus and minus zoom."
      style:width="{size.w}px"
      style:height="{size.h}px"
      style:--side="{side}px"
      style:transform="translate({viewport.transform.x}px, {viewport.transform.y}px) scale({viewport.transform.k / k})"
      bind:this={sheet}
      onclick={tapGround}
    >
      {#if chart.picture}<img src={chart.picture} alt="The scenario’s own map" draggable="false" />{/if}
      <svg width={size.w} height={size.h} aria-hidden="true"><Shapes {shapes} /></svg>
      {#each tokens as token (token.piece.key)}
        {const { piece, box, label } = $derived(token)}
        {const offset = $derived(hand.offsets.get(piece.key))}
        <button
          type="button"
          class={['token', { carried: offset, held: hand.held === piece.key }]}
          data-handle={piece.movable || undefined}
          style:left="{box.x}px"
          style:top="{box.y}px"
          style:transform={offset && `translate(${offset[0]}px, ${offset[1]}px)`}
          aria-label={describe(piece, placeNames.get(piece.place) ?? 'the open')}
          aria-pressed={piece.movable ? hand.held === piece.key : undefined}
          tabindex={piece.key === stop ? 0 : -1}
          onfocus={() => focus(piece.key, [box.x + side / 2, box.y + side / 2])}
          onkeydown={(event) => press(event, piece.key)}
          onclick={(event) => tapToken(event, token)}
          onpointerdown={(event) => piece.movable && hand.press(event)}
          onpointermove={(event) => hand.slide(event, token)}
          onpointerup={(event) => hand.release(event, token)}
          onpointercancel={(event) => hand.release(event, token)}
        >
          <Token {piece} />
          <span
            class={['name', { crowded: !label }]}
            dir="auto"
            style:left={label && `${label.x - box.x}px`}
            style:top={label && `${label.y - box.y}px`}
            style:width={label && `${label.w}px`}
          >
            {captionOf(piece)}
          </span>
        </button>
      {/each}
      {#each sites as { place, at, region, label } (place.id)}
        {const count = $derived(chart.pieces.filter((piece) => piece.place === place.id).length)}
        <button
          type="button"
          class={['place', { region }]}
          style:left="{label.x}px"
          style:top="{label.y + label.h / 2}px"
          style:width="{label.w}px"
          aria-label="{place.name}, {counted(count, 'card')}"
          tabindex={place.id === stop ? 0 : -1}
          onfocus={() => focus(place.id, at)}
          onkeydown={(event) => press(event, place.id)}
          onclick={(event) => tapPlace(event, place.id, at)}
        >
          {place.name}
        </button>
      {/each}
    </div>
  </div>
  <div class="zoom">
    <button type="button" aria-label="Zoom in" onclick={() => viewport.magnify(1.6)}>+</button>
    <button type="button" aria-label="Zoom out" disabled={k <= 1} onclick={() => viewport.magnify(1 / 1.6)}>−</button>
  </div>
  {#if held}
    <div class="holding">
      <span>Tap where <b>{held.piece.name}</b> goes.</span>
      <button type="button" aria-haspopup="dialog" onclick={() => open(held.piece.card)}>Details</button>
      <button type="button" onclick={() => hand.cancel()}>Leave it</button>
    </div>
  {/if}
</div>

<style>
  .field {
    position: relative;
    color: #2a1f16;
  }
  .window {
    position: relative;
    overflow: hidden;
    contain: strict;
    background: #d9c9a2;
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .aiming {
    cursor: crosshair;
  }
  .map,
  img,
  svg,
  .map > button {
    position: absolute;
    top: 0;
    left: 0;
  }
  .map {
    box-shadow: 0 0 0 1px #33261c;
    transform-origin: 0 0;
    will-change: transform;
  }
  img {
    width: 100%;
    max-width: none;
    height: 100%;
  }
  svg {
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .map > button {
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  .spotting > button {
    opacity: 0.6;
    pointer-events: none;
  }
  .token {
    z-index: 1;
    width: var(--side);
    height: var(--side);
    min-height: 0;
  }
  .token:hover,
  .token:focus-visible,
  .token.held,
  .token.carried {
    z-index: 2;
  }
  .carried {
    will-change: transform;
  }
  .map > .held,
  .map > button:focus-visible {
    outline: 3px solid #1b4fd1;
    outline-offset: 2px;
  }
  .name,
  .place {
    text-align: center;
    text-shadow:
      1px 1px 0 #fffaf0,
      -1px 1px 0 #fffaf0,
      1px -1px 0 #fffaf0,
      -1px -1px 0 #fffaf0;
    overflow-wrap: anywhere;
  }
  .name {
    position: absolute;
    font:
      500 11px/12px system-ui,
      sans-serif;
    pointer-events: none;
  }
  .crowded {
    display: none;
    top: calc(100% + 4px);
    left: 50%;
    width: max-content;
    max-width: 14em;
    padding: 2px 4px;
    border-radius: 3px;
    background: #fffaf0;
    box-shadow: 0 0 0 1px #33261c;
    transform: translateX(-50%);
  }
  :is(.token:hover, .token:focus-visible, .held, .carried) > .crowded {
    display: block;
  }
  .map > .place {
    min-height: 24px;
    font:
      700 13px/14px Georgia,
      'Liberation Serif',
      serif;
    transform: translateY(-50%);
  }
  .map > .region {
    color: #4a3c2e;
    font-weight: 400;
    letter-spacing: 0.14em;
    text-shadow: 0 0 3px #fffaf0;
    text-transform: uppercase;
  }
  .zoom,
  .holding {
    position: absolute;
    display: flex;
    gap: 4px;
  }
  .zoom {
    top: 8px;
    right: 8px;
    flex-direction: column;
  }
  .zoom button,
  .holding button {
    min-width: 44px;
    min-height: 44px;
    border: 1px solid #9c8864;
    border-radius: 7px;
    background: #fffaf0;
  }
  .zoom button {
    padding: 0;
    font-size: 22px;
  }
  .holding {
    bottom: 8px;
    left: 50%;
    align-items: center;
    width: max-content;
    max-width: calc(100% - 16px);
    padding: 4px 4px 4px 12px;
    border-radius: 9px;
    background: #fffaf0;
    box-shadow: 0 2px 8px #33261c88;
    font-size: 15px;
    transform: translateX(-50%);
    overflow-wrap: anywhere;
  }
  .holding button {
    flex: none;
    padding: 0 0.6em;
  }
</style>
