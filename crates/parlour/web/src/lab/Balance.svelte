<!-- @component The Lab's emblem: a balance that weighs a die against a wedge of cheese. -->
<script lang="ts">
  const SPOTS = 'M186 74h0M192 80h0M198 86h0M38 101h0M58 100h0';
</script>

<svg viewBox="0 0 240 150" aria-hidden="true">
  <g class="brass">
    <path d="M116 30h8l3 100h-14zM90 142q2-12 30-14 28 2 30 14z" />
    <path d="M46 38 194 24v6L46 44z" />
    <circle cx="120" cy="33" r="8" />
    <path d="M120 8l5 17h-10z" />
    <path d="M12 108h72q-6 14-36 14t-36-14zM156 94h72q-6 14-36 14t-36-14z" />
  </g>
  <path class="cord" d="M48 42 14 108M48 42l34 66M192 28l-34 66M192 28l34 66" />
  <path class="cheese" d="M26 107V94l38-12 7 12v13zM26 94h45" />
  <rect class="die" x="179" y="67" width="26" height="26" rx="5" />
  <path class="spots" d={SPOTS} />
</svg>

<style>
  svg {
    width: min(100%, 17rem);
    margin: auto;
    stroke: var(--ink);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .brass {
    fill: var(--gilt);
  }
  .cord {
    fill: none;
    stroke-width: 1;
  }
  .cheese {
    fill: #ffd94a;
  }
  .die {
    fill: var(--paper-bright);
  }
  .spots {
    stroke-width: 4.5;
  }
</style>
