<!-- @component How many games ended in each turn. `longest` is shared, so that variants can be compared. -->
<script lang="ts">
  import type { Report } from '../../generated/lab';
  import { games, percent } from '../words';
  import { bins, roundStep, type Bin } from './scales';

  const { report, longest }: { report: Report; longest: number } = $props();
  const [LEFT, RIGHT, TOP, FLOOR] = [42, 8, 24, 180];
  let width = $state(320);

  const bars = $derived(bins(report.length.counts, longest, 45));
  const turns = $derived(bars[bars.length - 1].to);
  const tallest = $derived(bars.reduce((a, b) => (b.games > a.games ? b : a)));
  const step = $derived(roundStep(tallest.games / report.games / 4));
  const lines = $derived(Math.ceil(tallest.games / report.games / step - 1e-9));
  const tick = $derived(Math.max(1, roundStep((turns * 36) / width)));
  const mean = $derived(report.length.mean.value);

  /** The place of the middle of a turn. */
  const x = (turn: number): number => LEFT + ((turn - 0.5) / turns) * (width - LEFT - RIGHT);
  const y = (share: number): number => FLOOR - (share / (lines * step)) * (FLOOR - TOP);
  const name = ({ from, to }: Bin): string => (from === to ? `turn ${from}` : `turns ${from} to ${to}`);
</script>

<div bind:clientWidth={width}>
  <svg
    height={FLOOR + 38}
    role="img"
    aria-label="Game lengths. The commonest end is in {name(tallest)}: {percent(
      tallest.games / report.games,
    )} of games."
  >
    {#each { length: lines + 1 }, n}
      <line class="grid" x1={LEFT} x2={width - RIGHT} y1={y(n * step)} y2={y(n * step)} />
      <text x={LEFT - 5} y={y(n * step) + 4} text-anchor="end">{+(100 * n * step).toFixed(1)}%</text>
    {/each}
    {#each bars as bar (bar.from)}
      {const top = $derived(y(bar.games / report.games))}
      <rect x={x(bar.from - 0.5)} width={Math.max(1, x(bar.to + 1) - x(bar.from) - 1)} y={top} height={FLOOR - top}>
        <title>{games(bar.games)} ended in {name(bar)}</title>
      </rect>
    {/each}
    {#each { length: Math.floor(turns / tick) }, n}
      <text x={x((n + 1) * tick)} y={FLOOR + 16} text-anchor="middle">{(n + 1) * tick}</text>
    {/each}
    <text x={x(turns / 2 + 0.5)} y={FLOOR + 34} text-anchor="middle">the turn in which the game ended</text>
    <line class="mean" x1={x(mean)} x2={x(mean)} y1={TOP - 6} y2={FLOOR} />
    <text class="label" x={Math.min(x(mean), width - 32)} y={TOP - 10} text-anchor="middle">
      mean {mean.toFixed(1)}
    </text>
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--ink-soft);
    font-size: 0.75rem;
  }
  .label {
    fill: var(--velvet);
    font-weight: 700;
  }
  .grid {
    stroke: var(--rule);
    stroke-width: 0.7;
  }
  .mean {
    stroke: var(--velvet);
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
  rect {
    fill: #2c6b52;
  }
  rect:hover {
    fill: var(--gilt);
  }
</style>
