<!-- Frederick the Grater: one eye, a scimitar, and a cheese grater for a breastplate. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Dash from './Dash.svelte';
  import MouseBody from './MouseBody.svelte';
  import MouseHead, { type Mood } from './MouseHead.svelte';
  import { outline, paint } from './palette';
  import Stars from './Stars.svelte';

  const { pose = 'standing' }: { pose?: 'standing' | 'fleeing' | 'stunned' } = $props();
</script>

{#snippet majesty(mood: Mood)}
  <path d="M38 54Q22 70 20 92h66Q82 66 64 54z" fill={paint.violet} />
  <MouseBody fur={paint.darkFur} lying={mood === 'dazed'} />
  <path d="M40 64h19l3 22H37z" fill={paint.steel} stroke-width="2" />
  <path d="M44 72h13M43 77h14M43 82h14" stroke-dasharray="0.1 4" stroke-width="2.2" />
  <path d="M31 58q0 10 10 9 9 3 19 0 13 1 12-10-20-8-41 1z" fill={paint.white} stroke-width="2" />
  <path d="M47 63v1.5M56 62v2M65 60v2" stroke-width="2" />
  <g transform="translate(3 5)">
    <MouseHead {mood} fur={paint.darkFur} />
    <path d="m40 25 27 19" stroke-width="2.6" />
    <ellipse cx="52" cy="36.5" rx="6.5" ry="7" fill={paint.ink} />
    <path d="M37 25 32 1l10 9 7-14 7 14 11-9-5 24q-12-4-25 0z" fill={paint.gold} />
    <path d="M49.5 16h.1" stroke={paint.red} stroke-width="6" />
  </g>
{/snippet}

<g {...outline}>
  {#if pose === 'stunned'}
    <g transform="translate(3 22) rotate(90 47 47) translate(2 -2) scale(.95)">
      {@render majesty('dazed')}
    </g>
    <Stars x={50} y={26} />
  {:else if pose === 'fleeing'}
    <Dash>{@render majesty('scared')}</Dash>
  {:else}
    {@render majesty('fierce')}
    <path d="M14 66Q-4 46 4 26l10-12q-6 28 7 50z" fill={paint.steel} stroke-width="2" />
    <path d="m9 67 17-5 1 4-17 6z" fill={paint.gold} stroke-width="1.8" />
    <circle cx="21" cy="73" r="5" fill={paint.pink} stroke-width="2" />
  {/if}
</g>
