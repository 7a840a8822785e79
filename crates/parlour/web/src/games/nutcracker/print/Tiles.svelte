<!-- @component The board at its real size, in sheets of whole squares. -->
<script lang="ts">
  import Floor from '../editor/Floor.svelte';
  import type { Sketch } from '../editor/sketch';
  import Leaf from '../../../print/Leaf.svelte';
  import { PRINTABLE, upTo } from '../../../print/paper';

  const { sketch, square }: { sketch: Sketch; square: number } = $props();
  const CAPTION = 9;

  /** The fewest sheets that hold `count` squares, sharing them evenly. */
  function runs(count: number, room: number): number[][] {
    const sheets = Math.ceil(count / Math.floor(room / square));
    return upTo(sheets).map((sheet) => upTo(count).filter((n) => Math.floor((n * sheets) / count) === sheet));
  }
  const bands = $derived(runs(sketch.layout.height, PRINTABLE.height - CAPTION));
  const strips = $derived(runs(sketch.layout.width, PRINTABLE.width));
</script>

{#each bands as rows, down (down)}
  {#each strips as columns, across (across)}
    {const [[left = 0], [top = 0]] = $derived([columns, rows])}
    <Leaf>
      <svg
        class="tile"
        width="{columns.length * square}mm"
        height="{rows.length * square}mm"
        viewBox="{left * 100} {top * 100} {columns.length * 100} {rows.length * 100}"
        aria-hidden="true"
      >
        <Floor {sketch} bare shows={(x, y) => columns.includes(x) && rows.includes(y)} />
      </svg>
      <p class="kicker">
        Board: row {down + 1} of {bands.length}, sheet {across + 1} of {strips.length} · {square} mm squares
      </p>
    </Leaf>
  {/each}
{/each}

<style>
  svg {
    justify-self: center;
    outline: 0.2mm solid black;
  }
  p {
    margin: 3mm 0 0;
    text-align: center;
  }
</style>
