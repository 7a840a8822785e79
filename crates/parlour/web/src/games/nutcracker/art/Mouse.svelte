<!-- A Kitchen Mouse, or one of its cousins. Each state has its own silhouette, so none depends on colour. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Cheese from './Cheese.svelte';
  import Dash from './Dash.svelte';
  import MouseBody from './MouseBody.svelte';
  import MouseHead from './MouseHead.svelte';
  import { outline, paint, type Weapon } from './palette';
  import Pennant from './Pennant.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    pose?: 'ready' | 'feasting' | 'rallied' | 'fleeing' | 'stunned';
    weapon?: Weapon;
    breed?: 'mouse' | 'rat' | 'slinger';
  }
  const { pose = 'ready', weapon = 'pike', breed = 'mouse' }: Props = $props();
  const COATS = {
    mouse: [paint.fur, paint.green],
    rat: ['#7a5540', paint.ink],
    slinger: ['#f1ece6', paint.violet],
  } as const;
  const [fur, cloth] = $derived(COATS[breed]);
</script>

{#snippet scarf()}
  <path d="m62 54 13-1-4 6 6 6-14-4q-12 7-27-2l3-6z" fill={cloth} stroke-width="2" />
{/snippet}

<g {...outline}>
  {#if pose === 'stunned'}
    <g transform="translate(3 22) rotate(90 47 47) translate(2 -4) scale(.95)">
      <MouseBody {fur} lying />{@render scarf()}<MouseHead {fur} rat={breed === 'rat'} mood="dazed" />
    </g>
    <Stars x={50} y={28} />
  {:else if pose === 'fleeing'}
    <Dash><MouseBody {fur} />{@render scarf()}<MouseHead {fur} rat={breed === 'rat'} mood="scared" /></Dash>
  {:else if pose === 'feasting'}
    <MouseBody {fur} />
    <g transform="translate(4 8) rotate(-8 50 50)"><MouseHead {fur} rat={breed === 'rat'} mood="happy" /></g>
    <g transform="translate(4 40) scale(.7)"><Cheese /></g>
    <circle cx="67" cy="76" r="4.5" fill={paint.pink} stroke-width="2" />
    <path d="M9 56h.1M16 63h.1M4 65h.1" stroke={paint.brass} stroke-width="4" />
  {:else}
    <MouseBody {fur} />{@render scarf()}
    <g stroke-width="2">
      {#if pose === 'rallied'}
        <path d="M12 2h4v90h-4z" fill={paint.wood} />
      {:else if breed === 'slinger'}
        <path d="M2 36q11 16 22-2" fill="none" stroke={paint.red} stroke-width="2.6" />
        <path d="M12 80V58L0 37l4-3 10 17 8-18 5 2-10 23v22z" fill={paint.wood} />
        <circle cx="13" cy="42" r="4" fill={paint.green} stroke-width="1.4" />
      {:else if breed === 'rat'}
        <path d="M12 92V34L3 27V4h4v17h5V2h4v19h5V4h4v23l-9 7v58z" fill={paint.steel} />
      {:else if weapon === 'sword'}
        <path d="M10 62V24l4.5-9 4.5 9v38z" fill={paint.steel} />
        <path d="M4 61h21v5h-8v11h-5V66H4z" fill={paint.gold} />
      {:else if weapon === 'club'}
        <path d="M13 79 3 36q0-11 9-11t8 11l-2 43z" fill={paint.wood} />
        <path d="M9 33h.1M14 41h.1M11 49h.1" stroke={paint.steel} stroke-width="3" />
      {:else}
        <path d="M12 16h4v76h-4z" fill={paint.wood} />
        {#if weapon === 'halberd'}
          <path d="m14 0 3 14 7 4-7 4h-6l-7 8q-7-11 0-22l7 6z" fill={paint.steel} />
        {:else}
          <path d="m14-1 6 16-6 6-6-6z" fill={paint.steel} />
          <path d="M11 22h6l3 7H8z" fill={paint.red} stroke-width="1.4" />
        {/if}
      {/if}
    </g>
    <path d="m34 64-18 6" stroke-width="9" />
    <path d="m36 63.5-20 6.5" stroke={fur} stroke-width="4.6" />
    <circle cx="15" cy="70" r="4.5" fill={paint.pink} stroke-width="2" />
    <g transform="translate(4 0)"><MouseHead {fur} rat={breed === 'rat'} mood="fierce" /></g>
    {#if pose === 'rallied'}<Pennant />{/if}
  {/if}
</g>
