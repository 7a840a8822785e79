<!-- A Hussar on his rocking horse. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';
  import ToyFace from './ToyFace.svelte';

  const { down = false }: { down?: boolean } = $props();
</script>

<g {...outline} transform={down ? 'translate(4 116) rotate(-84) scale(.92)' : undefined}>
  <path d="M22 62Q6 58 5 78q10-2 19-9z" fill={paint.ink} />
  <path d="M28 68 21 90h8l9-18zM62 72l10 18h8l-9-24z" fill={paint.white} />
  <path d="M6 84q44 18 88 0l2 6q-46 18-92 0z" fill={paint.red} />
  <path d="M68 33q-9 6-10 24l8 2 9-22z" fill={paint.ink} />
  <path
    d="M20 65q0-11 13-11h28q2-14 10-19l2-8 5 7q6 1 17 17 1 7-7 6l-9-5q0 24-17 24H33q-13 0-13-11z"
    fill={paint.white}
  />
  <path d="M28 64h.1M67 66h.1M33 70h.1" stroke={paint.fur} stroke-width="4" />
  <path d="M81 42h.1" stroke-width="3.6" />
  <path d="m89 46-4 8-27-4" fill="none" stroke={paint.red} stroke-width="2" />
  <path d="M33 54h24v14q-12 6-24 0z" fill={paint.gold} stroke-width="2" />
  <path d="M38 55h13l1 14h-9z" fill={paint.red} stroke-width="2" />
  <path d="M43 67h9v7l4 4H43z" fill={paint.ink} />
  {#if !down}
    <path d="M21 38Q10 22 16 3q2 18 10 33z" fill={paint.steel} stroke-width="1.8" />
  {/if}
  <path d="M35 37 24 36l-1 7 12 4zM34 36h22l-1 21H35z" fill={paint.blue} />
  <path d="M39 42h12M39 47h12M39 52h12" stroke={paint.gold} stroke-width="2" />
  <path d="M23 39h.1M58 50h.1" stroke-width="9" />
  <path d="M23 39h.1M58 50h.1" stroke={paint.white} stroke-width="5" />
  <g transform="translate(45 26) scale(.86)"><ToyFace {down} /></g>
  <path d="M54 4q11 2 9 16l-8-5z" fill={paint.red} stroke-width="2" />
  <path d="M33 20 32 4q13-5 26 0l-1 16q-12-3-24 0z" fill="#4a3026" />
  <path d="M45 9V-4" stroke={paint.white} stroke-width="4" />
</g>
