<!-- Cut, Parry or Thrust, drawn as what the sword does. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { sign }: { sign: 'cut' | 'parry' | 'thrust' } = $props();
</script>

{#snippet sword(transform: string)}
  <g {transform}>
    <path d="M-5 20v-52l5-12 5 12v52z" fill={paint.steel} />
    <path d="M-15 19h30v7H3.5v14h-7V26H-15z" fill={paint.gold} />
  </g>
{/snippet}

<g {...outline} stroke-width="3">
  {#if sign === 'cut'}
    <path d="M22 12Q82 2 92 58H60Q52 34 24 42z" fill={paint.blush} stroke="none" />
    <path d="M22 12q40-6 59 22M26 27q28-3 42 16" fill="none" stroke={paint.red} stroke-width="5" />
    {@render sword('translate(48 66) rotate(78) scale(1.1)')}
  {:else if sign === 'parry'}
    <path d="M50 8q16 10 34 8 2 56-34 78Q14 72 16 16q18 2 34-8z" fill={paint.sky} />
    {@render sword('translate(50 46) rotate(-78) scale(1.05)')}
  {:else}
    <path d="m84 28 4-12M84 72l4 12M14 26h36M14 74h36" stroke={paint.green} stroke-width="6" />
    {@render sword('translate(48 50) rotate(90) scale(1.1)')}
  {/if}
</g>
