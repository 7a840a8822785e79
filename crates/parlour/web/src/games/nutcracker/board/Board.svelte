<!-- The board, as large as its parent allows. It draws what it is given and reports taps. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Detail, Square, View } from '../../../generated/nutcracker';
  import Icon from '../../../ui/Icon.svelte';
  import { byPlace, KITCHEN, type Scene } from '../scene';
  import { describe, FLOORS } from '../words';
  import { centredOn, contains, fit, framed, type Cell } from './camera';
  import { cast } from './cast';
  import Effects from './Effects.svelte';
  import Ground from './Ground.svelte';
  import Labels from './Labels.svelte';
  import Lights from './Lights.svelte';
  import type { Marks } from './marks';
  import { floorOf, Places } from './places';
  import Scenery from './Scenery.svelte';
  import Squares from './Squares.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    view: View;
    scene: Scene;
    marks: Marks;
    moving: ReadonlySet<number>;
    /** What is being played out. */
    detail: Detail | undefined;
    /** The place that matters most just now. A board that pans keeps it in sight. */
    focus: Square | undefined;
    /** Someone who only watches needs no finger-sized squares, and would rather see them all. */
    watching: boolean;
    ontap: (place: Square) => void;
  }
  const { view, scene, marks, moving, detail, focus, watching, ontap }: Props = $props();

  let [width, height] = $state([0, 0]);
  let overview = $state(false);
  let corner: Cell = $state({ x: -1, y: -1 });
  let squares: Squares | undefined = $state();

  // Every view brings the layout afresh; as text, it is seen not to have changed.
  const layoutText = $derived(JSON.stringify(view.board));
  const layout: View['board'] = $derived(JSON.parse(layoutText));
  const terrainText = $derived(JSON.stringify(view.script.terrain));
  const terrain: View['script']['terrain'] = $derived(JSON.parse(terrainText));
  const { backdrop } = $derived(view.script);
  const goals = $derived(view.script.goals.filter(({ progress }) => progress === 'open' || progress === 'waiting'));
  const fitted = $derived(fit(floorOf(layout), width, height, overview, watching ? 28 : undefined));
  const places = $derived(new Places(fitted.plan, layout));
  const seen = $derived(framed(fitted, corner));
  const { whole } = $derived(fitted.plan);
  const roomy = $derived(fitted.size >= 62);
  const crowd = $derived(cast(places, scene.pieces, marks.free, roomy ? 4 : 2));
  const occupants = $derived(byPlace(scene.pieces));
  const captive = $derived(scene.pieces.find(({ pose, at }) => pose === 'captive' && at !== KITCHEN)?.at);
  const home = $derived([...marks.lights.keys()][0] ?? KITCHEN);
  const viewBox = $derived([whole.x, whole.y, whole.width, whole.height].map((n) => n * 100).join(' '));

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
    return places.cell(place).y + 0.5 > seen.y + seen.height / 2;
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
  <Lights {places} {marks} textured={new Set([...terrain, ...goals].flatMap(({ at }) => at))} />
  <Ground {terrain} {goals} {cell} layer="upright" />
{/snippet}
{#snippet air()}
  <Labels {places} {marks} tallies={crowd.tallies} {captive} scale={roomy ? 0.82 : 1} />
  {#if detail}{#key detail}<Effects {places} {detail} pieces={scene.pieces} />{/key}{/if}
{/snippet}

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <div
      class="frame"
      style:--cell="{fitted.size}px"
      style:width="{seen.width * fitted.size}px"
      style:height="{seen.height * fitted.size}px"
    >
      {#key fitted.plan.upright}
        <div class="world" aria-hidden="true" style:translate="{-seen.x * fitted.size}px {-seen.y * fitted.size}px">
          {@render layer(0, floor)}
          <Figures {places} {backdrop} {scene} stands={crowd.stands} {marks} {moving} />
          {@render layer(1000, air)}
        </div>
      {/key}
      {#if overview && fitted.pans}
        <button type="button" class="zoom" aria-label="Look closer" onclick={zoom}></button>
      {:else}
        <Squares
          bind:this={squares}
          {places}
          {seen}
          {home}
          label={FLOORS[backdrop]}
          lights={marks.lights}
          describe={(place) => describe(view, place, occupants.get(place) ?? [], marks.free)}
          {ontap}
          onreveal={reveal}
        />
      {/if}
    </div>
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
