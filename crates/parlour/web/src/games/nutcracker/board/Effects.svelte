<!-- The passing sights of one cue: cheese or shots in flight, and the light on a fight. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Detail } from '../../../generated/nutcracker';
  import Cheese from '../art/Cheese.svelte';
  import { grouped, type Piece } from '../scene';
  import type { Cell } from './camera';
  import type { Places } from './places';

  const { places, detail, pieces }: { places: Places; detail: Detail; pieces: Piece[] } = $props();

  /** How far off each attacker stands, in cells. Those who share no edge with the fight are shooting. */
  const attackers = $derived.by(() => {
    if (detail.type !== 'fight') return [];
    const here = places.cell(detail.square);
    const cells = detail.defences.flatMap(({ dice }) => dice.map(({ attacker }) => places.cell(pieces[attacker].at)));
    return cells.map(({ x, y }) => ({ x: x - here.x, y: y - here.y }));
  });
  const shots = $derived(attackers.filter(({ x, y }) => Math.abs(x) + Math.abs(y) > 1));
  /** The squares next door from which it is attacked. */
  const flanks = $derived(
    [...grouped(attackers, ({ x, y }) => `${x} ${y}`).values()]
      .map(([first]) => first)
      .filter(({ x, y }) => Math.abs(x) + Math.abs(y) === 1),
  );
  const hole = ({ x, y }: Cell): string => `M${x * 100 - 50} ${y * 100 - 50}h100v100h-100z`;

  const flight = $derived.by((): { from: Cell; to: Cell; word: string } | undefined => {
    if (detail.type !== 'shot') return undefined;
    const [from, aim] = [places.cell(detail.from), places.cell(detail.landing ?? detail.target)];
    if (detail.landing) return { from, to: aim, word: detail.stunned.length ? 'Bonk!' : 'Plop!' };
    const past = (key: keyof Cell): number => aim[key] + Math.sign(aim[key] - from[key]) * 1.5;
    return { from, to: { x: past('x'), y: past('y') }, word: '' };
  });
  const burst = 'M0-34 10-20 30-28 28-12 52-8 34 4 46 22 20 18 8 36-4 20-28 30-26 12-52 6-32-6-40-26-14-20z';
</script>

{#if flight}
  {const { from, to, word } = $derived(flight)}
  <g transform="translate({from.x * 100 + 50} {from.y * 100 + 50})">
    <path class="smoke" d="M-26 12a16 16 0 0 1 0-30 22 22 0 0 1 42-6 18 18 0 0 1 8 36z" />
    <g class="flight" style:--x="{(to.x - from.x) * 100}px" style:--y="{(to.y - from.y) * 100}px">
      <g class="lob">
        <g transform="scale(.55) translate(-50 -50)">
          <Cheese />
        </g>
      </g>
    </g>
  </g>
  {#if word}
    <g transform="translate({to.x * 100 + 50} {to.y * 100 + 8})">
      <g class="burst"><path d={burst} /><text y="7">{word}</text></g>
    </g>
  {/if}
{:else if detail.type === 'fight' || detail.type === 'bouts'}
  {const { x, y } = $derived(places.cell(detail.square))}
  <g transform="translate({x * 100 + 50} {y * 100 + 50})">
    <path class="shade" d="M-5000-5000H5000V5000H-5000z{[{ x: 0, y: 0 }, ...flanks].map(hole).join('')}" />
    <rect x="-51" y="-51" width="102" height="102" rx="10" />
    {#each flanks as flank, n (n)}
      <path
        class="thrust"
        d="M70-7H58v-8L40 0l18 15V7h12z"
        transform="rotate({(Math.atan2(flank.y, flank.x) * 180) / Math.PI})"
      />
    {/each}
    {#each shots as shot, n (n)}
      <g transform="rotate({(Math.atan2(shot.y, shot.x) * 180) / Math.PI}) translate(0 {(n % 3) * 9 - 9})">
        <path class="trail" d="M60 0H{Math.hypot(shot.x, shot.y) * 100 - 30}" />
        <path
          class="dart"
          style:--x="{Math.hypot(shot.x, shot.y) * 100 - 50}px"
          d="m22 0 16-8v6h30l6-5v14l-6-5H38v6z"
        />
      </g>
    {/each}
  </g>
{/if}

<style>
  .flight {
    translate: var(--x) var(--y);
    animation: fly 0.8s linear;
  }
  .lob {
    animation: lob 0.4s 2 alternate ease-out;
  }
  .trail {
    stroke: #fffaf0;
    stroke-width: 4;
    stroke-dasharray: 2 12;
    stroke-linecap: round;
  }
  .dart {
    fill: #ffe36e;
    stroke: #2a1820;
    stroke-width: 2;
    animation: dart 0.35s ease-in;
  }
  .smoke {
    fill: #fff;
    opacity: 0;
    animation: puff 0.7s ease-out;
  }
  .shade {
    fill: #1a0a1480;
    fill-rule: evenodd;
  }
  .thrust {
    fill: #ffe36e;
    stroke: #2a1820;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  rect {
    fill: none;
    stroke: #ffe36e;
    stroke-width: 5;
  }
  .burst {
    animation: pop 0.25s 0.8s backwards ease-out;
  }
  .burst path {
    fill: #fff6c8;
    stroke: #c4121f;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  text {
    font: italic 800 20px var(--sans);
    text-anchor: middle;
    fill: #8e1626;
  }
  @keyframes fly {
    from {
      translate: 0 0;
    }
  }
  @keyframes dart {
    from {
      translate: var(--x) 0;
    }
  }
  @keyframes lob {
    to {
      transform: translateY(-90px) rotate(200deg) scale(1.5);
    }
  }
  @keyframes puff {
    from {
      opacity: 1;
    }
    to {
      scale: 2.2;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
