<!-- @component A lit candle in a brass stick, for use inside an SVG. It stands on the origin; `height` is the wax's. -->
<script lang="ts">
  const { height }: { height: number } = $props();
  const id = $props.id();
</script>

<radialGradient {id}>
  <stop stop-color="#ffd98a" stop-opacity=".75" />
  <stop offset=".35" stop-color="#ffb347" stop-opacity=".22" />
  <stop offset="1" stop-color="#ff9a30" stop-opacity="0" />
</radialGradient>
<g transform="translate(0 {-46 - height})">
  <circle cy="-14" r="44" fill="url(#{id})" />
  <path d="M-6 0q6 3 12-1v{height + 3}H-6z" fill="#fbeecb" stroke="#c9a96a" stroke-width=".7" />
  <path d="M3 1v{height}h3V0z" fill="#e2c894" />
  <path d="M-6 0v13q2 4 3.5 0V7q2 2 3-1V1z" fill="#fffaf0" />
  <path d="M0-30C9-17 9-5 0-3-9-5-6-16 0-30z" fill="#ffb938" />
  <path d="M0-20C4-12 5-5 0-4-5-5-3-12 0-20z" fill="#fff6d0" />
  <path d="M0 1v-7" stroke="#3a2416" stroke-width="1.2" />
</g>
<path
  d="M-13-47h26q-1 4-6 5v6q-5 2-4 5 6 4 1 9-3 7 1 12 13 2 14 10h-38q1-8 14-10 4-5 1-12-5-5 1-9 1-3-4-5v-6q-5-1-6-5z"
  fill="#d9a441"
  stroke="#7a5416"
/>
<path d="M-3-42v5m1 8v4m0 15q-8 2-10 7" fill="none" stroke="#fbe6a8" stroke-width="1.6" stroke-linecap="round" />
