<!-- The board for fingers, keys and screen readers: a clear button over each place in sight. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Square } from '../../../generated/nutcracker';
  import { ARROWS } from '../../../ui/keys';
  import { KITCHEN } from '../scene';
  import { contains, type Area, type Cell } from './camera';
  import type { Light } from './marks';
  import type { Places } from './places';

  interface Props {
    places: Places;
    label: string;
    seen: Area;
    lights: ReadonlyMap<Square, Light>;
    /** Where the keyboard starts. */
    home: Square;
    describe: (place: Square) => string;
    ontap: (place: Square) => void;
    onreveal: (cell: Cell) => void;
  }
  const { places, label, seen, lights, home, describe, ontap, onreveal }: Props = $props();

  const HINTS: Partial<Record<Light, string>> = { go: '. Move here', target: '. Aim here', quarry: '. Aim here' };

  let grid: HTMLElement | undefined = $state();
  let cursor: Cell | undefined = $state();

  const rows = $derived(
    Array.from({ length: seen.height }, (_, row) =>
      Array.from({ length: seen.width }, (_, column) => {
        const cell = { x: seen.x + column, y: seen.y + row };
        return { ...cell, key: keyOf(cell), place: places.at(cell) };
      }).filter(({ place }) => place !== undefined),
    ).filter((row) => row.length > 0),
  );
  const stop = $derived.by(() => {
    const inSight = [cursor, wholeCell(home)].find((c) => c && contains(seen, c) && places.at(c));
    return inSight ? keyOf(inSight) : rows[0]?.[0]?.key;
  });

  function keyOf({ x, y }: Cell): string {
    return `${x},${y}`;
  }

  function wholeCell(place: Square): Cell {
    const { x, y } = places.cell(place);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  async function visit(cell: Cell): Promise<void> {
    cursor = cell;
    onreveal(cell);
    await tick();
    grid?.querySelector<HTMLElement>(`[data-cell="${keyOf(cell)}"]`)?.focus();
  }

  /** Moves the keyboard to the next lit place. */
  export function next(): void {
    const lit = [...lights.keys()];
    const place = lit[(lit.indexOf((cursor && places.at(cursor)) ?? '') + 1) % lit.length];
    if (place) void visit(wholeCell(place));
  }

  function onkeydown(event: KeyboardEvent, from: Cell): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = { x: from.x + step[0], y: from.y + step[1] };
    if (places.at(to)) void visit(to);
    else if (contains(places.plan.whole, to) && places.at(from) !== KITCHEN) {
      void visit(wholeCell(KITCHEN));
    }
  }
</script>

<div role="grid" aria-label={label} bind:this={grid}>
  {#each rows as row (row[0]?.y)}
    <div role="row">
      {#each row as { x, y, key, place = '' } (key)}
        {const light = $derived(lights.get(place))}
        <div role="gridcell" style:translate="{(x - seen.x) * 100}% {(y - seen.y) * 100}%">
          <button
            type="button"
            tabindex={key === stop ? 0 : -1}
            aria-label={describe(place) + ((light && HINTS[light]) ?? '')}
            aria-pressed={light === 'held' || undefined}
            data-cell={key}
            data-place={place}
            data-light={light}
            onclick={() => ontap(place)}
            onfocus={() => (cursor = { x, y })}
            onkeydown={(event) => onkeydown(event, { x, y })}
          ></button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='gridcell'] {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--cell);
    height: var(--cell);
  }
  button {
    all: unset;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 12%;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  button[data-light] {
    cursor: pointer;
    touch-action: pinch-zoom;
  }
  button:focus-visible {
    outline: 3px solid #2a1820;
    outline-offset: -3px;
    box-shadow: inset 0 0 0 6px #fff;
  }
  @media (hover: hover) {
    button[data-light]:hover {
      background: #ffffff38;
    }
  }
</style>
