<!-- @component A tug of war for each variant: the first side pulls from the left, the rest from the right. -->
<script lang="ts">
  import type { Report } from '../../generated/lab';
  import { fairBand, isReal, percent, points, range, variantName } from '../words';
  import { DRAWN, sideColour } from './paint';
  import { along } from './scales';
  import Whisker from './Whisker.svelte';

  const { reports }: { reports: Report[] } = $props();
  const fair = $derived(fairBand(reports[0].sides.length));
  const height = $derived(reports.length > 1 ? 26 : 44);

  /** The bar's parts from left to right, with the draws after the first side. */
  function parts(report: Report): { from: number; share: number; colour: string }[] {
    const shares = report.sides.map((side) => ({ share: side.win_rate.value, colour: sideColour(report, side.id) }));
    let next = 0;
    shares.splice(1, 0, { share: report.draw_rate.value, colour: DRAWN });
    return shares.map((part) => {
      next += part.share;
      return { ...part, from: next - part.share };
    });
  }
</script>

<div class="chart">
  <svg height="18" aria-hidden="true">
    <text x={along(fair.value)} y="12">fair</text>
    {#each fair.value === 0.5 ? [fair.low, fair.high] : [] as edge (edge)}<text x={along(edge)} y="12">
        {Math.round(100 * edge)}
      </text>{/each}
  </svg>
  <ul>
    {#each reports as report, n (n)}
      {const [first, last] = $derived([report.sides[0], report.sides[report.sides.length - 1]])}
      {const apart = $derived(report.draws || report.sides.length > 2 ? 6 : 0)}
      <li>
        {#if reports.length > 1}<h4>{variantName(report)}</h4>{/if}
        <svg height={height + 12} aria-hidden="true">
          <rect class="fair" x={along(fair.low)} width={along(fair.high - fair.low)} height="100%" rx="3" />
          {#each parts(report) as { from, share, colour }, part (part)}
            <rect class="part" x={along(from)} width={along(share)} y="6" {height} fill={colour} />
          {/each}
          <line class="half" x1={along(fair.value)} x2={along(fair.value)} y2="100%" />
          <Whisker low={first.win_rate.low} high={first.win_rate.high} y={6 + height / 2 - apart} cap={4} />
          {#if apart}
            <Whisker low={1 - last.win_rate.high} high={1 - last.win_rate.low} y={6 + height / 2 + apart} cap={4} />
          {/if}
        </svg>
        <p class="figures">
          {#each report.sides as side (side.id)}
            <span>
              <i style:background={sideColour(report, side.id)}></i>{side.title}
              <b>{percent(side.win_rate.value)}</b> <small>({range(side.win_rate)})</small>
            </span>
          {/each}
          {#if report.draws}
            <span><i style:background={DRAWN}></i>Drawn <b>{percent(report.draw_rate.value)}</b></span>
          {/if}
        </p>
        {#if first.change}
          <p class="aside-text">
            {first.title}
            {points(first.change)} against the first:
            {#if isReal(first.change)}<b>a real difference.</b>{:else}it could be chance.{/if}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    color: #fff;
  }
  text {
    fill: var(--ink-soft);
    font-size: 0.75rem;
    text-anchor: middle;
  }
  ul {
    display: grid;
    gap: 14px;
    list-style: none;
  }
  h4 {
    font: 700 1.05rem var(--serif);
    overflow-wrap: anywhere;
  }
  .fair {
    fill: #e8c87466;
    stroke: var(--gilt);
  }
  .part {
    transition:
      x 0.35s,
      width 0.35s;
  }
  .half {
    stroke: var(--gilt-pale);
    stroke-dasharray: 3 3;
  }
  .figures {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 10px;
    margin: 2px 0 0;
  }
  .figures span:nth-child(even) {
    text-align: right;
  }
  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.35em;
    border-radius: 2px;
  }
  small {
    color: var(--ink-soft);
    white-space: nowrap;
  }
</style>
