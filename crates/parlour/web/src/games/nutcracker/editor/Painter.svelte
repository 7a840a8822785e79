<!-- @component Paints the board. A mouse drags, a finger taps, and the keyboard has a cursor. -->
<script lang="ts">
  import Cameo from '../art/Cameo.svelte';
  import { nameOf } from '../board/places';
  import Icon from '../../../ui/Icon.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import type { BattleDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import { capital, OBSTACLES } from '../words';
  import { squaresIn } from './areas';
  import { brushed, PLACED, stretched, type Brush } from './brushes';
  import EntryIcon from './EntryIcon.svelte';
  import Floor from './Floor.svelte';
  import { gridOf, widthOf } from './grid';
  import { summaryOf } from './lists';
  import Mark from './Mark.svelte';
  import { sketchOfDraft } from './sketch';
  import Swatches from './Swatches.svelte';

  const { draft }: { draft: BattleDraft } = $props();
  const work = theWork();
  const [LEAST, MOST] = [3, 40];
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const grid = $derived(gridOf(draft.board));
  const [width, height] = $derived([widthOf(grid), grid.length]);
  const sketch = $derived(sketchOfDraft(draft));
  const marks: Record<string, string> = $derived({
    '.': 'Floor',
    '#': capital(OBSTACLES[sketch.backdrop]),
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

  function isSame(a: object, b: object): boolean {
    return JSON.stringify(a) === JSON.stringify(b);
  }

  function point(x: number, y: number): void {
    cursor = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  function paint(): void {
    const next = brushed(draft, brush, { column: cursor.x, row: height - 1 - cursor.y });
    if (!isSame(sketchOfDraft(next), sketch) || next.board !== draft.board) work.change(next, `stroke ${stroke}`);
  }

  function touch({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const box = currentTarget.getBoundingClientRect();
    point(
      Math.floor(((clientX - box.left) / box.width) * width),
      Math.floor(((clientY - box.top) / box.height) * height),
    );
    paint();
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') stroke++;
    if (event.pointerType !== 'touch' && event.buttons === 1) touch(event);
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    stroke++;
    if (step) point(cursor.x + step[0], cursor.y + step[1]);
    else paint();
    const [mark, square] = [grid[cursor.y]?.[cursor.x] ?? '', nameOf({ column: cursor.x, row: height - 1 - cursor.y })];
    const here = PLACED.flatMap((list) =>
      (draft[list] ?? []).flatMap(({ at }, index) =>
        squaresIn(at).includes(square) ? summaryOf(draft, list, index)[0] : [],
      ),
    );
    announce(`${square}: ${[marks[mark] ?? mark, ...here].join(', ')}`);
  }
</script>

{#snippet stepper(noun: string, count: number, way: 'row' | 'column')}
  <div class="line">
    <button
      class="btn"
      aria-label="Fewer {noun}"
      disabled={count <= LEAST}
      onclick={() => work.change(stretched(draft, way, -1))}
    >
      <Icon name="minus" />
    </button>
    <b>{count} {noun}</b>
    <button
      class="btn"
      aria-label="More {noun}"
      disabled={count >= MOST}
      onclick={() => work.change(stretched(draft, way, 1))}
    >
      <Icon name="plus" />
    </button>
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
<div class="line sizes">
  {@render stepper('columns', width, 'column')}
  {@render stepper('rows', height, 'row')}
</div>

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
  div.line.sizes {
    justify-content: center;
    column-gap: 28px;
  }
  .btn {
    padding: 0;
  }
</style>
