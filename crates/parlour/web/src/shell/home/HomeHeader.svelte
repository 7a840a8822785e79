<!-- @component The name of the house, on a looking-glass over a mantelpiece with candles and holly. -->
<script lang="ts">
  import Candle from '../../ui/Candle.svelte';
  import { takeFocus } from '../../ui/focus';

  /** Leaves along a swag that hangs from x = 0 to x = 150. */
  const leaves = Array.from({ length: 15 }, (_, n) => {
    const along = (n + 0.5) / 15;
    const slope = (Math.atan(0.56 * (1 - 2 * along)) * 180) / Math.PI;
    return { x: along * 150, y: 84 * along * (1 - along), turn: slope + (n % 2 ? 38 : -38) };
  });
</script>

<header>
  <svg viewBox="-360 -176 720 222" aria-hidden="true">
    <radialGradient id="mantel-glass" cy=".35" r=".7">
      <stop stop-color="#2f5f4b" />
      <stop offset="1" stop-color="#10281f" />
    </radialGradient>
    <linearGradient id="mantel-gilt" x2="1" y2="1">
      <stop stop-color="#f7e0a5" />
      <stop offset=".3" stop-color="#c08f33" />
      <stop offset=".55" stop-color="#f0cc78" />
      <stop offset="1" stop-color="#8a6420" />
    </linearGradient>
    <path
      d="M-152 0v-98q0-22 24-24 40-26 128-26t128 26q24 2 24 24V0z"
      fill="url(#mantel-gilt)"
      stroke="#4d340c"
      stroke-width="1.5"
    />
    <path
      d="M-141-9v-87q0-15 17-16 40-25 124-25t124 25q17 1 17 16v87z"
      fill="url(#mantel-glass)"
      stroke="#4d340c"
      stroke-width="2"
    />
    <path
      d="M-146.5-4v-93q0-19 20.5-20 40-25.5 126-25.5T126-117q20.5 1 20.5 20v93"
      fill="none"
      stroke="#fff3c9"
      stroke-width="2.4"
      stroke-dasharray="0 6"
      stroke-linecap="round"
    />
    {#each [1, -1] as side (side)}
      <g transform="scale({side} 1)">
        <path
          d="M0-174q9 10 5 21 9-15 20-12-1 9-11 15 16-8 30-3 9 4 22 8-30-1-40 1-14 6-26 7z"
          fill="#e2b554"
          stroke="#4d340c"
        />
        <path d="M8-47h60q8 0 12-4" fill="none" stroke="#d9a441" />
        <g transform="translate(186) scale(1.08)"><Candle height={56} /></g>
        <g transform="translate(236) scale(.92)"><Candle height={side > 0 ? 34 : 42} /></g>
      </g>
    {/each}
    <path d="M0-51l4 4-4 4-4-4z" fill="#d9a441" />
    <path d="M-322 0h644v9q-8 1-9 8h-626q-1-7-9-8z" fill="#5b2c17" stroke="#1c0b06" />
    <path d="M-321 2h642" stroke="#b9773f" stroke-width="2.5" />
    <path d="M-306 17h612v7h-612z" fill="#33170c" />
    {#each [-300, -150, 0, 150] as left (left)}
      <g transform="translate({left} 12)">
        {#each leaves as { x, y, turn }, n (n)}
          <path
            d="M-12 0q4-1 5-6 4 3 7-1 3 4 7 1 1 5 6 6-5 1-6 6-4-3-7 1-3-4-7-1-1-5-5-6z"
            transform="translate({x} {y}) rotate({turn})"
            fill={['#2f7048', '#1f5436', '#3f8656'][n % 3]}
            stroke="#0f2c1c"
            stroke-width=".7"
          />
        {/each}
        {#each [leaves[3], leaves[7], leaves[11]] as { x, y } (x)}
          <path d="M{x - 3} {y}h0m6 1h0m-3 4h0" stroke="#d8323a" stroke-width="5.5" stroke-linecap="round" />
        {/each}
      </g>
    {/each}
    {#each [-300, -150, 0, 150, 300] as x (x)}
      <path d="M{x} 12c-20-17-20 12 0 0 20-17 20 12 0 0l9 20-6-2-3-15-3 15-6 2z" fill="#e2b554" stroke="#6b4a12" />
    {/each}
  </svg>
  <h1 tabindex="-1" {@attach takeFocus}>Parlour</h1>
  <p>Games for a winter’s evening</p>
</header>

<style>
  /* The drawing keeps its size on a phone and loses its ends. One of its units is --u. */
  header {
    --u: clamp(0.7px, min(0.14vw, 0.11vh), 1px);
    position: relative;
    height: calc(222 * var(--u));
    overflow: hidden;
    text-align: center;
  }
  svg {
    position: absolute;
    left: 50%;
    height: 100%;
    translate: -50%;
  }
  h1,
  p {
    position: absolute;
    inset-inline: 0;
    color: var(--gilt-pale);
  }
  h1 {
    top: calc(58 * var(--u));
    font-size: calc(58 * var(--u));
    font-weight: 400;
    letter-spacing: 0.03em;
    text-shadow: 0 0 18px #ffb34766;
  }
  p {
    top: calc(136 * var(--u));
    font: italic calc(19 * var(--u)) / 1.2 var(--serif);
  }
</style>
