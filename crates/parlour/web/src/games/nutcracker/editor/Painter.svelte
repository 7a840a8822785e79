<!-- @component Paints the board. A mouse drags, a finger taps, and the keyboard has a cursor. -->
<script lang="ts">
  import IconButton from '../../../ui/IconButton.svelte';
  import { ARROWS } from '../../../ui/keys';
  import { capitalised } from '../../../ui/words';
  import Cameo from '../art/Cameo.svelte';
  import type { Spot } from '../board/camera';
  import { nameOf } from '../board/places';
  import Confirm from '../../../ui/Confirm.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import type { BattleDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import { OBSTACLES } from '../words';
  import { squaresIn } from './areas';
  import { brushed, doomedSquares, PLACED, stretched, type Brush } from './brushes';
  import EntryIcon from './EntryIcon.svelte';
  import Floor from './Floor.svelte';
  import { FLOOR, gridOf, strokeTo, widthOf } from './grid';
  import { summaryOf } from './lists';
  import Mark from './Mark.svelte';
  import { sketchOfDraft } from './sketch';
  import Swatches from './Swatches.svelte';

  const { draft }: { draft: BattleDraft } = $props();
  const work = theWork();
  const [LEAST, MOST] = [3, 40];
  const grid = $derived(gridOf(draft.board));
  const [width, height] = $derived([widthOf(grid), grid.length]);
  const sketch = $derived(sketchOfDraft(draft));
  const marks: Record<string, string> = $derived({
    '.': 'Floor',
    '#': capitalised(OBSTACLES[sketch.backdrop]),
    D: 'Door',
    T: 'Tree',
    B: 'Box',
    C: draft.names.clara,
    P: draft.names.prince,
    S: draft.names.soldier,
    G: 'Cannon',
    K: draft.names.king,
    M: draft.names.mouse,
  });
  /** The entry whose form is open. Opening one takes it up as the brush. */
  const opened = $derived.by((): Brush | undefined => {
    const [key, index] = work.sought;
    const list = [...PLACED, 'kinds' as const].find((known) => known === key);
    return list && typeof index === 'number' && draft[list]?.[index] ? { list, index } : undefined;
  });
  const openedText = $derived(JSON.stringify(opened ?? { mark: '#' }));
  let brush: Brush = $derived(JSON.parse(openedText));
  const brushes = $derived.by((): [Brush, string][] => {
    const entries = (['kinds', 'terrain', 'things'] as const).flatMap((list) =>
      (draft[list] ?? []).map((_, index): Brush => ({ list, index })),
    );
    const all = opened && !entries.some((entry) => isSame(entry, opened)) ? [...entries, opened] : entries;
    const listed = all.flatMap((entry): [Brush, string][] =>
      'list' in entry ? [[entry, summaryOf(draft, entry.list, entry.index)[0]]] : [],
    );
    return [...Object.entries(marks).map(([mark, label]): [Brush, string] => [{ mark }, label]), ...listed];
  });
  let cursor = $state.raw({ x: 0, y: 0 });
  let stroke = 0;
  /** Whether the pointer was painting when it was last seen, at the cursor. */
  let dragging = false;
  /** A row or column that is to go, and what stands in it. */
  let shrinking = $state.raw<{ way: keyof Spot; losses: string[] }>();

  function isSame(a: object, b: object): boolean {
    return JSON.stringify(a) === JSON.stringify(b);
  }

  function point(x: number, y: number): void {
    cursor = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  function paint(from = cursor): void {
    const spots = strokeTo(from, cursor).map(({ x, y }) => ({ column: x, row: height - 1 - y }));
    const next = spots.reduce((sofar, spot) => brushed(sofar, brush, spot), draft);
    if (!isSame(sketchOfDraft(next), sketch) || next.board !== draft.board) work.change(next, `stroke ${stroke}`);
  }

  function touch({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const [box, from] = [currentTarget.getBoundingClientRect(), cursor];
    point(
      Math.floor(((clientX - box.left) / box.width) * width),
      Math.floor(((clientY - box.top) / box.height) * height),
    );
    paint(dragging ? from : cursor);
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') stroke++;
    const isDown = event.pointerType !== 'touch' && event.buttons === 1;
    if (isDown) touch(event);
    dragging = isDown;
  }

  /** What stands on a square, in words. */
  function contents(spot: Spot): string[] {
    const mark = grid[height - 1 - spot.row]?.[spot.column] ?? FLOOR;
    const placed = PLACED.flatMap((list) =>
      (draft[list] ?? []).flatMap(({ at }, index) =>
        squaresIn(at).includes(nameOf(spot)) ? summaryOf(draft, list, index)[0] : [],
      ),
    );
    return mark === FLOOR ? placed : [marks[mark] ?? mark, ...placed];
  }

  function shrink(way: keyof Spot): void {
    const losses = doomedSquares(draft, way).flatMap((spot) => contents(spot).map((it) => `${it} (${nameOf(spot)})`));
    if (losses.length) shrinking = { way, losses };
    else work.change(stretched(draft, way, -1));
  }

  function press(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    stroke++;
    if (step) point(cursor.x + step[0], cursor.y + step[1]);
    else paint();
    const spot = { column: cursor.x, row: height - 1 - cursor.y };
    announce(`${nameOf(spot)}: ${contents(spot).join(', ') || marks[FLOOR]}`);
  }
</script>

{#snippet stepper(noun: string, count: number, way: 'row' | 'column')}
  <div class="row">
    <IconButton icon="minus" framed label="Fewer {noun}" disabled={count <= LEAST} onclick={() => shrink(way)} />
    <b>{count} {noun}</b>
    <IconButton
      icon="plus"
      framed
      label="More {noun}"
      disabled={count >= MOST}
      onclick={() => work.change(stretched(draft, way, 1))}
    />
  </div>
{/snippet}

<Swatches
  label="What to paint"
  choices={brushes}
  isChosen={(one) => isSame(one, brush)}
  onchoose={(one) => (brush = one)}
>
  {#snippet picture(one)}
    {#if 'mark' in one}<Cameo><Mark mark={one.mark} backdrop={sketch.backdrop} /></Cameo>{:else}<EntryIcon
        {draft}
        {...one}
      />{/if}
  {/snippet}
</Swatches>
<div class="scroll" data-path="board">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="board"
    role="application"
    aria-label="The board. Arrow keys move, and Space paints."
    tabindex="0"
    style:--width={width}
    style:--height={height}
    onpointerdown={drag}
    onpointermove={drag}
    onpointerup={drag}
    onpointerleave={(event) => {
      if (dragging) drag(event);
      dragging = false;
    }}
    onclick={touch}
    onkeydown={press}
  >
    <svg viewBox="0 0 {width * 100} {height * 100}" aria-hidden="true">
      <Floor {sketch} />
      <rect class="cursor" x={cursor.x * 100 + 3} y={cursor.y * 100 + 3} width="94" height="94" />
    </svg>
  </div>
</div>
<Faults path={['board']} />
<div class="row sizes">
  {@render stepper('columns', width, 'column')}
  {@render stepper('rows', height, 'row')}
</div>
{#if shrinking}
  {const { way, losses } = $derived(shrinking)}
  <Confirm
    title="Remove a {way} that is in use?"
    text="The emptiest inner {way} would go, and with it: {losses.join(', ')}."
    verb="Remove the {way}"
    onconfirm={() => work.change(stretched(draft, way, -1))}
    onclose={() => (shrinking = undefined)}
  />
{/if}

<style>
  .scroll {
    padding: 3px;
    overflow-x: auto;
  }
  .board {
    width: min(100%, (100dvh - 400px) * var(--width) / var(--height));
    min-width: calc(var(--width) * 26px);
    margin: auto;
    outline: 3px solid var(--gilt-dark);
    outline-offset: 0;
    cursor: crosshair;
    user-select: none;
  }
  svg {
    display: block;
  }
  .cursor {
    fill: none;
  }
  .board:focus-visible .cursor {
    stroke: var(--focus);
    stroke-width: 6;
  }
  div.sizes {
    justify-content: center;
    column-gap: 28px;
  }
</style>
