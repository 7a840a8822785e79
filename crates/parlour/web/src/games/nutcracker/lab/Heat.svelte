<!-- @component The board, with each square as dark as it is busy. -->
<script lang="ts">
  import type { Board, Report } from '../../../generated/lab';
  import { columnName } from '../board/places';
  import { HEAT_STOPS, heatColour } from './heat';

  const { report, board }: { report: Report; board: Board } = $props();
  const [SIZE, MARGIN] = [36, 16];
  const LANDMARKS: Record<string, string> = {
    tree: 'M18 5l7 10h-4l7 11H20v5h-4v-5H8l7-11h-4z',
    box: 'M6 15h24v14H6zM4 10h28v5H4z',
    gift: 'M8 14h20v16H8zM18 14v16M12 8l6 6 6-6',
    wall: 'M3 3h30v30H3zM3 13h30M3 23h30M18 3v10M11 13v10M25 13v10M18 23v10',
  };
  let chosen = $state('fights');

  const map = $derived(report.maps.find(({ id }) => id === chosen) ?? report.maps[0]);
  const most = $derived(Math.max(...map.counts));
  /** Landmarks that figures stand on, and so are drawn round a square's figure. */
  const OUTLINES = ['terrain', 'goal', 'door'];
  const landmarks = $derived(new Map(board.landmarks.filter(([, mark]) => mark in LANDMARKS)));
  const outlined = $derived(board.landmarks.filter(([, mark]) => OUTLINES.includes(mark)));
  /** Figures and every coordinate fit only on a small board. */
  const roomy = $derived(Math.max(board.width, board.height) <= 14);
  const every = $derived(roomy ? 1 : 5);
  const squares = $derived(
    map.counts.map((times, n) => {
      const [column, row] = [n % board.width, Math.floor(n / board.width)];
      const place = `translate(${MARGIN + column * SIZE} ${(board.height - 1 - row) * SIZE + 4})`;
      const heat = Math.sqrt(times / (most || 1));
      return { name: `${columnName(column)}${row + 1}`, place, times, heat, mark: landmarks.get(n) ?? '' };
    }),
  );
  const busiest = $derived(squares.filter(({ times }) => times).sort((a, b) => b.times - a.times));
  const summary = $derived(
    busiest.length
      ? `Most often on ${busiest
          .slice(0, 3)
          .map(({ name, times }) => `${name} (${each(times)})`)
          .join(', ')}, in times a game.`
      : 'This never happened.',
  );

  function each(times: number): string {
    const rate = times / (report.tallied || 1);
    return rate.toFixed(rate >= 10 ? 0 : rate >= 1 ? 1 : 2);
  }
</script>

<select class="input" aria-label="What the map shows" bind:value={chosen}>
  {#each report.maps as { id, label } (id)}<option value={id}>{label}</option>{/each}
</select>

<svg
  viewBox="{roomy ? 0 : -40} 0 {MARGIN + board.width * SIZE + (roomy ? 1 : 41)} {board.height * SIZE +
    (roomy ? 20 : 54)}"
  class={{ roomy }}
  role="img"
  aria-label="{map.label}. {summary}"
>
  {#each squares as { name, place, times, heat, mark } (name)}
    <g transform={place}>
      <title>{name}: {each(times)} times a game</title>
      <rect width={SIZE} height={SIZE} fill={heatColour(heat)} />
      {#if mark in LANDMARKS}
        <path class={mark} d={LANDMARKS[mark]} />
      {:else if roomy && each(times) !== '0.00'}
        <text class={['figure', { pale: heat > 0.64 }]} x={SIZE / 2} y={SIZE / 2 + 4}>{each(times)}</text>
      {/if}
    </g>
  {/each}
  {#each outlined as [n, mark], i (i)}
    <rect
      class={['outline', mark]}
      transform={squares[n]?.place}
      x="1.5"
      y="1.5"
      width={SIZE - 3}
      height={SIZE - 3}
      rx="3"
    />
  {/each}
  {#each { length: board.width }, column}
    {#if column % every === 0}
      <text x={MARGIN + (column + 0.5) * SIZE} y={board.height * SIZE + (roomy ? 17 : 44)}>{columnName(column)}</text>
    {/if}
  {/each}
  {#each { length: board.height }, row}
    {#if row % every === 0}<text x={roomy ? 7 : -12} y={(board.height - row - 0.5) * SIZE + 8}>{row + 1}</text>{/if}
  {/each}
</svg>

<p class="key aside-text" aria-hidden="true">
  never <span class="ramp" style:background="linear-gradient(90deg, {HEAT_STOPS})"></span>
  {each(most)} a game
  {#each OUTLINES.filter((mark) => outlined.some(([, other]) => other === mark)) as mark (mark)}
    <span><span class={['sample', mark]}></span> {mark}</span>
  {/each}
</p>
<p class="aside-text">{summary}</p>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 30rem;
  }
  rect {
    stroke: #cdb68899;
    stroke-width: 0.7;
  }
  .outline {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }
  .door {
    color: #2f78a8;
  }
  .goal {
    color: #7a3fa8;
  }
  .outline.terrain {
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  .terrain {
    color: #2c6b52;
  }
  .wall {
    fill: #b9ad9c;
  }
  text {
    fill: var(--ink-soft);
    font-size: 40px;
    text-anchor: middle;
  }
  .roomy text {
    font-size: 11px;
  }
  .figure {
    fill: #000;
  }
  .pale {
    fill: #fff;
  }
  path {
    fill: #c8463d;
    stroke: var(--ink);
    stroke-linejoin: round;
  }
  .tree {
    fill: #2c6b52;
  }
  .box {
    fill: #5a7fc4;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  .ramp {
    flex: 1 0 4rem;
    height: 10px;
    border: 1px solid var(--rule);
  }
  .sample {
    display: inline-block;
    vertical-align: middle;
    width: 14px;
    height: 14px;
    margin-left: 8px;
    border: 2px solid;
    border-radius: 3px;
  }
</style>
