<!-- A goal's marker, in a square of 100: its side's flag, or a star. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Side } from '../../../generated/nutcracker';
  import { outline, paint } from './palette';

  const { side, star = false, hollow = false }: { side: Side; star?: boolean; hollow?: boolean } = $props();
</script>

<g {...outline} stroke-width="6">
  {#if star}
    <path d="m50 6 13 29 32 3-24 22 7 31-28-16-28 16 7-31L5 38l32-3z" fill={hollow ? paint.white : paint.gold} />
  {:else}
    <path
      d={side === 'toys' ? 'M22 10h66v48H22z' : 'M22 10h70L72 34l20 24H22z'}
      fill={side === 'toys' ? paint.red : paint.violet}
    />
    <path
      d={side === 'toys' ? 'm55 20 12 14-12 14-12-14z' : 'm35 46-3-22 10 9 6-12 6 12 10-9-3 22z'}
      fill={paint.gold}
      stroke="none"
    />
    <path d="M22 6v88" stroke-width="9" />
  {/if}
</g>
