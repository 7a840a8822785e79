<!-- What is drawn over the figures: arrows, numbers, chances and pointers. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Cheese from '../art/Cheese.svelte';
  import Figure from '../art/Figure.svelte';
  import Arrow from './Arrow.svelte';
  import { tallyText, tallyWidth, type Tally } from './crowd';
  import type { Marks } from './marks';
  import type { Places } from './places';

  interface Props {
    places: Places;
    marks: Marks;
    tallies: Tally[];
    /** Labels shrink on large squares, where they can afford to. */
    scale: number;
  }
  const { places, marks, tallies, scale }: Props = $props();
  const CORNERS = { cheese: '0 -36', feast: '0 36', toys: '-25 -40', mice: '25 -40' };

  function over(place: string): string {
    const { x, y } = places.cell(place);
    return `translate(${x * 100 + 50} ${y * 100 + 50})`;
  }
</script>

{#each marks.arrows.filter(({ kind }) => kind !== 'order') as { from, to, kind } (`${from} ${to} ${kind}`)}
  <Arrow from={places.cell(from)} to={places.cell(to)} {kind} />
{/each}
{#each tallies as tally (tally.key)}
  {const { x, y, free, toys, footing } = $derived(tally)}
  {const half = $derived(tallyWidth(tally) / 2)}
  <!-- The number of those who are down has toppled too. -->
  <g
    class={['tally', footing, { toys, free: free > 0 }]}
    transform="translate({x * 100 + (toys ? half : -half) * scale} {y * 100}) scale({footing === 'standing'
      ? scale
      : scale * 0.8}) rotate({footing !== 'down' ? 0 : toys ? 14 : -14})"
  >
    <rect x={-half} y="-13.5" width={half * 2} height="27" rx={toys ? 5 : 13.5} />
    <text y="8">{tallyText(tally)}</text>
  </g>
{/each}
{#each marks.clashes as at (at)}
  <g class="clash" transform="{over(at)} translate(39 -39) scale({scale})">
    <circle r="12" />
    <path d="M-6 6 6-6M6 6-6-6M-7 1l6 6M7 1 1 7" />
  </g>
{/each}
{#if marks.aim}
  <g class="sights" transform={over(marks.aim)}>
    <circle r="33" />
    <path d="M-46 0h24M46 0H22M0-46v24M0 46V22" />
  </g>
{/if}
{#each marks.tags as { at, text, kind }, i (i)}
  {const wide = $derived(kind === 'cheese' || kind === 'feast')}
  <g transform="{over(at)} translate({CORNERS[kind]}) scale({scale})">
    {#if wide}
      <g class="tag">
        <rect x="-42" y="-13" width="84" height="26" rx="8" />
        <g transform="translate(-41 -14) scale(.27)">
          {#if kind === 'cheese'}<Cheese />{:else}<Figure kind="mice" pose="feasting" />{/if}
        </g>
        <text x="13" y="7">{text}</text>
      </g>
    {:else}
      <g class={['risk', kind]}>
        <rect x="-25" y="-11" width="50" height="22" rx={kind === 'toys' ? 3 : 11} />
        <text y="6.5" lengthAdjust="spacingAndGlyphs" textLength={text.length > 3 ? 44 : undefined}>{text}</text>
      </g>
    {/if}
  </g>
{/each}
{#if marks.danger}
  <g class="alarm" transform="{over(marks.danger)} translate(0 -56) scale({scale * 0.85})">
    <path d="M0-19 19 14h-38z" />
    <text y="11">!</text>
  </g>
{/if}
{#if marks.beckon}
  <g transform={over(marks.beckon)}><circle class="beckon" r="52" /></g>
{/if}

<style>
  text {
    font: 700 23px var(--sans);
    text-anchor: middle;
    fill: #fff;
  }
  .tally rect {
    fill: #3a3d52;
    stroke: #fffaf0;
    stroke-width: 2;
  }
  .tally.toys rect {
    fill: #b81a2a;
  }
  .tally:not(.standing) rect {
    fill: #fffaf0;
    stroke: #3a3d52;
  }
  .tally.fleeing rect {
    stroke-dasharray: 5 4;
  }
  .tally.toys.down rect {
    stroke: #b81a2a;
  }
  .tally.toys.down text {
    fill: #a30d19;
  }
  .tally.free rect {
    fill: #ffe36e;
    stroke: #2a1820;
  }
  .tally:not(.standing) text,
  .tally.free text,
  .tag text {
    fill: #2a1820;
  }
  .tag rect {
    fill: #fffaf0;
    stroke: #2a1820;
    stroke-width: 2;
  }
  .tag text,
  .risk text {
    font-size: 19px;
    font-weight: 600;
    letter-spacing: -0.5px;
  }
  .risk rect {
    fill: #fffaf0;
    stroke: #3a3d52;
    stroke-width: 2;
  }
  .risk text {
    fill: #3a3d52;
  }
  .risk.toys rect {
    stroke: #a30d19;
  }
  .risk.toys text {
    fill: #a30d19;
  }
  .clash {
    fill: #c4121f;
    stroke: #fffaf0;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .sights {
    fill: none;
    stroke: #b3101c;
    stroke-width: 6;
    stroke-linecap: round;
  }
  .alarm path {
    fill: #c4121f;
    stroke: #fff;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .beckon {
    fill: none;
    stroke: #7a2fd0;
    stroke-width: 8;
    animation: beckon 0.7s 8 alternate ease-in-out;
  }
  @keyframes beckon {
    to {
      scale: 1.22;
    }
  }
</style>
