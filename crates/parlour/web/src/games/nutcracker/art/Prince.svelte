<!-- The Prince, who looks oddly like a nutcracker. Stunned, he sees stars; broken, his spring has come out. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
  import Stars from './Stars.svelte';

  const { stunned = false, broken = false }: { stunned?: boolean; broken?: boolean } = $props();
  const SPRING = 'M62 58q18-6 0-11-13-4 2-8 17-5 0-10-13-3 3-9';
</script>

<g {...outline}>
  <g transform={stunned ? 'translate(0 122) rotate(-90)' : undefined}>
    <path d="M39 73h22v12H39z" fill={paint.white} />
    <path d="M38 84h24l5 12H33z" fill={paint.ink} />
    <path d="M50 76v8" />
    <path d="M40 86h7m6 0h7" stroke={paint.gold} stroke-width="2" />
    <path d="M34 54q-9 2-9 20h8z" fill={paint.blue} />
    <path d="m64 55 9 3 6-7 6 5-9 12-12-3z" fill={paint.blue} />
    <path d="M34 52h32l2 26H32z" fill={paint.blue} />
    <path d="M40 62h20M41 67h18" stroke={paint.gold} stroke-width="2.6" />
    <path d="M33 71h34v4H33z" fill={paint.red} stroke-width="1.5" />
    <path d="M25 59q0-9 13-8v7zM75 58q-1-8-13-7v6z" fill={paint.gold} stroke-width="1.8" />
    <circle cx="28.5" cy="75" r="4.3" fill={paint.white} />
    {#if !stunned}
      <path d="M80 46q6-20 1-42 14 18 5 43z" fill={paint.steel} stroke-width="2" />
      <path d="m76 45 14 3q2 8-6 10" fill="none" stroke={paint.brass} stroke-width="3.5" />
    {/if}
    <circle cx="82" cy="53" r="4.3" fill={paint.white} />
    <path d="M35 22q-8 6-6 13-5 9 2 13h38q7-4 2-13 2-7-6-13z" fill={paint.white} />
    <rect x="35" y="20" width="30" height="32" rx="7" fill={paint.skin} />
    <path d="M39.5 38h.1M60.5 38h.1" stroke={paint.blush} stroke-width="6.5" />
    <path d="M42 49h16q0 10-8 13-8-3-8-13z" fill={paint.white} stroke-width="2" />
    <path d="M42 42h16v8H42z" fill={paint.white} stroke-width="1.8" />
    <path d="M42 46h16M46 42v8M50 42v8M54 42v8" stroke-width="1" />
    <path d="M50 38q-7-2-12 3 7 3 12-1 5 4 12 1-5-5-12-3z" fill={paint.ink} stroke-width="1" />
    {#if stunned}
      <path d="m41 28 5 5m0-5-5 5m13-5 5 5m0-5-5 5" stroke-width="2" />
    {:else}
      <path d="M43.5 31h.1M56.5 31h.1" stroke={paint.white} stroke-width="8" />
      <path d="M44 31v1M57 31v1" stroke-width="4.2" />
    {/if}
    <path d="M35 18q-2-14 15-14t15 14z" fill={paint.red} />
    <path d="M34 24 31 7l10 7 9-11 9 11 10-7-3 17z" fill={paint.gold} />
    <path d="M50 18h.1" stroke={paint.red} stroke-width="6" />
  </g>
  {#if broken}
    <path d={SPRING} fill="none" stroke-width="7" />
    <path d={SPRING} fill="none" stroke={paint.steel} stroke-width="3" />
    <circle cx="70" cy="16" r="10" fill="none" stroke-width="7" stroke-dasharray="4.2 3.65" stroke-linecap="butt" />
    <circle cx="70" cy="16" r="9" fill={paint.gold} />
    <path d="M70 16h.1" stroke-width="5" />
  {:else if stunned}<Stars x={34} y={36} />{/if}
</g>
