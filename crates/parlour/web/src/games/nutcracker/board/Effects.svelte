<!-- The passing sights of one cue: cheese, a shoe or shots in flight, and the ring round a fight. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Detail } from '../../../generated/nutcracker';
  import Cheese from '../art/Cheese.svelte';
  import Shoe from '../art/Shoe.svelte';
  import type { Piece } from '../scene';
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
  const cry = $derived(shots.length > 0 && shots.length === attackers.length ? 'Twang!' : 'Clash!');

  const flight = $derived.by((): { from: Cell; to: Cell; word: string } | undefined => {
    if (detail.type === 'shoe') {
      const word = detail.hit ? 'Bonk!' : 'Missed!';
      return { from: places.cell(detail.from), to: places.cell(detail.to), word };
    }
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
    {#if detail.type === 'shot'}
      <path class="smoke" d="M-26 12a16 16 0 0 1 0-30 22 22 0 0 1 42-6 18 18 0 0 1 8 36z" />
    {/if}
    <g class="flight" style:--x="{(to.x - from.x) * 100}px" style:--y="{(to.y - from.y) * 100}px">
      <g class="lob">
        <g transform="scale(.55) translate(-50 -50)">
          {#if detail.type === 'shot'}<Cheese />{:else}<Shoe />{/if}
        </g>
      </g>
    </g>
  </g>
  {#if word}
    <g transform="translate({to.x * 100 + 50} {to.y * 100 + 8})">
      <g class="burst late"><path d={burst} /><text y="7">{word}</text></g>
    </g>
  {/if}
{:else if detail.type === 'fight' || detail.type === 'bouts' || detail.type === 'captured'}
  {const { x, y } = $derived(places.cell(detail.square))}
  <g transform="translate({x * 100 + 50} {y * 100 + 50})">
    <path class="shade" d="M-5000-5000H5000V5000H-5000zM-72 0a72 72 0 0 0 144 0A72 72 0 0 0-72 0" />
    <circle r="72" />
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
    <g transform="translate(0 -62) scale(.85)">
      <g class="burst">
        <path d={burst} /><text y="7">{detail.type === 'captured' ? 'Help!' : cry}</text>
      </g>
    </g>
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
    fill: #1a0a1450;
    fill-rule: evenodd;
  }
  circle {
    fill: none;
    stroke: #ffe36e;
    stroke-width: 5;
  }
  .burst {
    animation: pop 0.25s backwards ease-out;
  }
  .late {
    animation-delay: 0.8s;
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
