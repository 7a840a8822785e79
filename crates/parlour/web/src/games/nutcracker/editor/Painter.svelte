<!-- @component Paints the board. A mouse drags, a finger taps, and the keyboard has a cursor. -->
<script lang="ts">
  import Cameo from '../art/Cameo.svelte';
  import { nameOf } from '../board/places';
  import Icon from '../../../ui/Icon.svelte';
  import { announce } from '../../../ui/messages.svelte';
  import type { BattleDraft } from '../draft';
  import Faults from '../../../editor/fields/Faults.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import Floor from './Floor.svelte';
  import { boardOf, gridOf, painted, resized, transposed, widthOf, type Grid } from './grid';
  import Mark from './Mark.svelte';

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
  const brushes: Record<string, string> = $derived({
    '.': 'Floor',
    '#': 'Present',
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
  let brush = $state('#');
  let cursor = $state.raw({ x: 0, y: 0 });
  let stroke = 0;

  const keep = (next: Grid, what?: string): void => work.change({ ...draft, board: boardOf(next) }, what);

  function point(x: number, y: number): void {
    cursor = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  function paint(): void {
    if (grid[cursor.y]?.[cursor.x] !== brush) keep(painted(grid, cursor.x, cursor.y, brush), `stroke ${stroke}`);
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
    const mark = grid[cursor.y]?.[cursor.x] ?? '';
    announce(`${nameOf({ column: cursor.x, row: height - 1 - cursor.y })}: ${brushes[mark] ?? mark}`);
  }
</script>

{#snippet stepper(noun: string, count: number, by: (step: 1 | -1) => Grid)}
  <div class="line">
    <button class="btn" aria-label="Fewer {noun}" disabled={count <= LEAST} onclick={() => keep(by(-1))}>
      <Icon name="minus" />
    </button>
    <b>{count} {noun}</b>
    <button class="btn" aria-label="More {noun}" disabled={count >= MOST} onclick={() => keep(by(1))}>
      <Icon name="plus" />
    </button>
  </div>
{/snippet}

<div class="brushes" role="radiogroup" aria-label="What to paint">
  {#each Object.entries(brushes) as [mark, label] (mark)}
    <label>
      <input type="radio" value={mark} bind:group={brush} />
      <Cameo>
        {#if mark === '.'}<rect x="8" y="8" width="84" height="84" fill="#dfb577" />{/if}<Mark {mark} />
      </Cameo>
      <span>{label}</span>
    </label>
  {/each}
</div>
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
      <Floor {grid} />
      <rect class="cursor" x={cursor.x * 100 + 3} y={cursor.y * 100 + 3} width="94" height="94" />
    </svg>
  </div>
</div>
<Faults path={['board']} />
<div class="line sizes">
  {@render stepper('columns', width, (step) => transposed(resized(transposed(grid), step)))}
  {@render stepper('rows', height, (step) => resized(grid, step))}
</div>

<style>
  .brushes {
    --cameo: 36px;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    align-content: start;
    justify-items: center;
    min-width: var(--target);
    max-width: 7rem;
    padding: 4px 3px;
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--paper-bright);
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  label:has(:checked) {
    background: var(--gilt-pale);
    box-shadow: 0 0 0 2px var(--velvet);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .scroll {
    padding: 3px;
    overflow-x: auto;
  }
  .board {
    width: min(100%, (100dvh - 290px) * var(--width) / var(--height));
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
