<!-- The board, as large as its parent allows. It draws what it is given and reports taps. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Square, View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { byPlace, isToy, KITCHEN, sideOf, type Scene } from '../scene';
  import type { Cue } from '../show/cues';
  import { showing } from '../show/pace.svelte';
  import { clockFace, describe, FLOORS, say } from '../words';
  import { centredOn, contains, fit, framed, PAN_ROW, type Cell } from './camera';
  import { cast } from './cast';
  import Dice from './Dice.svelte';
  import { exchangesOf, trayFor } from './diceTray';
  import Effects from './Effects.svelte';
  import Ground from './Ground.svelte';
  import Holdings from './Holdings.svelte';
  import Labels from './Labels.svelte';
  import { actionOf, around, closeOn, closeOnFight, holds, pointOf, quietCorner, type Lens } from './lens';
  import Lights from './Lights.svelte';
  import type { Marks } from './marks';
  import Notices from './Notices.svelte';
  import { floorOf, Places } from './places';
  import { routeHome } from './route';
  import Route from './Route.svelte';
  import Scenery from './Scenery.svelte';
  import Squares from './Squares.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    view: View;
    scene: Scene;
    marks: Marks;
    moving: ReadonlySet<number>;
    /** What is being played out. */
    cue: Cue | undefined;
    /** Given while the dice wait for a tap. */
    onroll?: () => void;
    /** The place that matters most just now. A board that pans keeps it in sight. */
    focus: Square | undefined;
    /** Someone who only watches needs no finger-sized squares, and would rather see them all. */
    watching: boolean;
    ontap: (place: Square) => void;
  }
  const { view, scene, marks, moving, cue, onroll, focus, watching, ontap }: Props = $props();

  let [width, height] = $state([0, 0]);
  let overview = $state(false);
  let corner: Cell = $state({ x: -1, y: -1 });
  /** The keyboard can go anywhere, so the view stays wide once it has left the action. */
  let roaming = $state(false);
  let squares: Squares | undefined = $state();

  // Every view brings the layout afresh; as text, it is seen not to have changed.
  const layoutText = $derived(JSON.stringify(view.board));
  const layout: View['board'] = $derived(JSON.parse(layoutText));
  const terrainText = $derived(JSON.stringify(view.script.terrain));
  const terrain: View['script']['terrain'] = $derived(JSON.parse(terrainText));
  const { backdrop } = $derived(view.script);
  /** A child is shown one place to go at a time. */
  const goals = $derived(
    view.script.goals.filter(({ progress }) => progress === 'open' || (progress === 'waiting' && !viewer.child)),
  );
  const fitted = $derived(fit(floorOf(layout), width, height, overview, watching ? 28 : undefined));
  const places = $derived(new Places(fitted.plan, layout));
  const seen = $derived(framed(fitted, corner));
  const { whole } = $derived(fitted.plan);
  /** Pixels to a square, from which more figures and smaller numbers can be made out. */
  const ROOMY = 62;
  const crowd = $derived(cast(places, scene.pieces, marks.free, fitted.size >= ROOMY ? 4 : 2));
  const occupants = $derived(byPlace(scene.pieces));
  const captive = $derived(scene.pieces.find(({ pose, at }) => pose === 'captive' && at !== KITCHEN)?.at);
  const route = $derived(captive ? routeHome(view, captive) : []);
  const home = $derived([...marks.lights.keys()][0] ?? KITCHEN);
  const viewBox = $derived([whole.x, whole.y, whole.width, whole.height].map((n) => n * 100).join(' '));

  const detail = $derived(cue?.moment ? undefined : cue?.detail);
  const room = $derived({ width, height: fitted.pans ? height - PAN_ROW : height });
  const wide: Lens = $derived({ ...seen, size: fitted.size });
  /** The view holds still through a turn, unless it must widen. */
  let kept: { during: string; lens: Lens } | undefined;
  const settled = $derived.by(() => {
    if (!showing.closeUp || fitted.pans || roaming) return wide;
    const cells = [...actionOf(view, scene), ...route].map((place) => places.cell(place));
    const during = `${view.turn} ${width} ${height}`;
    const lens = kept?.during === during ? kept.lens : undefined;
    if (lens && cells.every((cell) => holds(lens, cell))) return lens;
    kept = { during, lens: closeOn(around(cells, whole), wide, room) };
    return kept.lens;
  });
  const lens = $derived.by(() => {
    const fight = detail?.type === 'fight' && showing.closeUp && showing.pace !== 'fast' && !fitted.pans;
    if (fight) return closeOnFight(places.cell(detail.square), settled, wide, room);
    // A hint or a stray shot may lead outside.
    const shown = [...marks.arrows.map(({ to }) => to), ...marks.tags.map(({ at }) => at), ...(focus ? [focus] : [])];
    return shown.every((place) => holds(settled, places.cell(place))) ? settled : wide;
  });
  const exchanges = $derived(exchangesOf(detail, scene.pieces));
  const tray = $derived.by(() => {
    const point = (place: Square): Cell => pointOf(places.cell(place), lens, room);
    if (detail?.type === 'fight') return trayFor(exchanges.length, point(detail.square), lens.size, room);
    if (detail?.type !== 'shot') return undefined;
    // A shot's dice are small, and clear of the whole flight.
    const [from, to] = [point(detail.from), point(detail.landing ?? detail.target)];
    return trayFor(1, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, lens.size, room, 64);
  });
  const lunges = $derived.by(() => {
    const dice = detail?.type === 'fight' && cue?.beat === 'rolling' ? detail.defences : [];
    const ways = dice.flatMap(({ figure, dice }) =>
      dice.map(({ attacker }): [number, Cell] => {
        const [from, to] = [attacker, figure].map((id) => places.cell(scene.pieces[id].at));
        const across = isToy(scene.pieces[attacker]) ? 0.5 : -0.5;
        const isAmong = from.x === to.x && from.y === to.y;
        return [attacker, { x: isAmong ? across : Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }];
      }),
    );
    return new Map(ways);
  });

  const PANS = [
    ['left', -1, 0, 'back'],
    ['up', 0, -1, 'up'],
    ['down', 0, 1, 'down'],
    ['right', 1, 0, 'next'],
  ] as const;

  function panned(dx: number, dy: number): Cell {
    const step = (length: number): number => Math.max(1, Math.floor(length / 2));
    return framed(fitted, { x: seen.x + dx * step(seen.width), y: seen.y + dy * step(seen.height) });
  }

  function reveal(cell: Cell): void {
    if (!contains(seen, cell)) corner = centredOn(fitted, cell);
  }

  function visit(cell: Cell): void {
    roaming ||= !holds(lens, cell);
    reveal(cell);
  }

  function zoom(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const x = whole.x + (event.clientX - left) / fitted.size - 0.5;
    const y = whole.y + (event.clientY - top) / fitted.size - 0.5;
    overview = false;
    if (event.detail > 0) corner = centredOn(fitted, { x, y });
  }

  $effect(() => {
    const place = focus ?? (marks.lights.size > 0 ? home : undefined);
    if (place && width > 0) untrack(() => reveal(places.cell(place)));
  });

  export function next(): void {
    squares?.next();
  }

  /** Whether a place is in the lower half of what is seen. */
  export function isLow(place: Square): boolean {
    return places.cell(place).y + 0.5 > lens.y + lens.height / 2;
  }
</script>

{#snippet layer(z: number, content: Snippet)}
  <svg
    {viewBox}
    style:z-index={z}
    style:left="{whole.x * fitted.size}px"
    style:top="{whole.y * fitted.size}px"
    width={whole.width * fitted.size}
    height={whole.height * fitted.size}
  >
    {@render content()}
  </svg>
{/snippet}
{#snippet floor()}
  {const cell = (square: Square): Cell => places.cell(square)}
  <Scenery plan={fitted.plan} {backdrop} turn={scene.turn} dawn={view.turn_limit} />
  <Ground {terrain} {goals} {cell} layer="flat" />
  <Holdings {places} {occupants} />
  <Lights {places} {marks} textured={new Set([...terrain, ...goals].flatMap(({ at }) => at))} />
  <Ground {terrain} {goals} {cell} layer="upright" />
  {#if captive}<Route cells={route.map((place) => places.cell(place))} />{/if}
{/snippet}
{#snippet air()}
  <Labels {places} {marks} tallies={crowd.tallies} scale={settled.size >= ROOMY ? 0.82 : 1} />
  {#if detail}{#key detail}<Effects {places} {detail} pieces={scene.pieces} />{/key}{/if}
{/snippet}

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <div
      class="frame"
      style:--cell="{fitted.size}px"
      style:width="{lens.width * lens.size}px"
      style:height="{lens.height * lens.size}px"
    >
      <div
        class="lens"
        style:transform="translate({(seen.x - lens.x) * lens.size}px, {(seen.y - lens.y) * lens.size}px) scale({lens.size /
          fitted.size})"
      >
        {#key fitted.plan.upright}
          <div class="world" aria-hidden="true" style:translate="{-seen.x * fitted.size}px {-seen.y * fitted.size}px">
            {@render layer(0, floor)}
            <Figures {places} {backdrop} {scene} stands={crowd.stands} {marks} {moving} {lunges} />
            {@render layer(1000, air)}
          </div>
        {/key}
        {#if !(overview && fitted.pans)}
          <Squares
            bind:this={squares}
            {places}
            {seen}
            {home}
            label={FLOORS[backdrop]}
            lights={marks.lights}
            describe={(place) => describe(view, place, occupants.get(place) ?? [], marks.free)}
            {ontap}
            onreveal={visit}
          />
        {/if}
      </div>
      {#if overview && fitted.pans}
        <button type="button" class="zoom" aria-label="Look closer" onclick={zoom}></button>
      {/if}
      <Notices
        plea={captive && say(view.names, sideOf(view) === 'mice' ? 'Hold on to {clara}!' : 'Save {clara}!')}
        clock={lens.size === wide.size || tray || viewer.child ? undefined : clockFace(scene.turn, view.turn_limit)}
        corner={quietCorner(
          [...occupants.keys(), ...route].map((place) => places.cell(place)),
          lens,
        )}
      />
    </div>
    {#if tray}{#key detail}<Dice {exchanges} {tray} beat={cue?.beat ?? 'landed'} {onroll} />{/key}{/if}
    {#if fitted.pans}
      <div class="pans">
        {#each PANS as [way, dx, dy, icon] (way)}
          {const to = $derived(panned(dx, dy))}
          <button
            type="button"
            class="key"
            aria-label="Look {way}"
            aria-disabled={to.x === seen.x && to.y === seen.y}
            onclick={() => (corner = to)}
          >
            <Icon name={icon} />
          </button>
        {/each}
        <button
          type="button"
          class="key"
          aria-label="See the whole board"
          aria-pressed={overview}
          onclick={() => (overview = !overview)}
        >
          <Icon name="whole" />
        </button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
  }
  .frame {
    position: relative;
    contain: paint;
    border-radius: 4px;
    box-shadow:
      0 0 0 2px #c98a1b,
      0 0 0 4px #2a1820,
      0 0 70px #ffcf7038;
    transition:
      width 0.45s ease-in-out,
      height 0.45s ease-in-out;
  }
  .lens {
    position: absolute;
    transform-origin: 0 0;
    transition: transform 0.45s ease-in-out;
  }
  .world {
    position: absolute;
    isolation: isolate;
    pointer-events: none;
    user-select: none;
  }
  svg {
    position: absolute;
    max-width: none;
  }
  .zoom {
    all: unset;
    position: absolute;
    inset: 0;
    cursor: zoom-in;
  }
  .pans {
    display: flex;
    gap: 6px;
  }
</style>
