<!-- A thing to pick up, in a square of 100. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { ThingPicture } from '../../../generated/nutcracker';
  import { outline, paint } from './palette';
  import Shoe from './Shoe.svelte';

  const { picture }: { picture: ThingPicture } = $props();
</script>

<g {...outline} stroke-width="4">
  {#if picture === 'key'}
    <g transform="rotate(-35 50 50)">
      <path d="M40 44h54v28H84V62h-7v8H67V56H40z" fill={paint.gold} />
      <path d="M4 50a20 20 0 1 0 40 0 20 20 0 1 0-40 0M16 50a8 8 0 1 1 16 0 8 8 0 1 1-16 0" fill={paint.gold} />
    </g>
  {:else if picture === 'crown'}
    <path d="M16 78 8 30l23 19 19-31 19 31 23-19-8 48z" fill={paint.gold} />
    <path d="M15 72h70v12H15z" fill={paint.brass} />
    <path d="m50 48 7 9-7 9-7-9z" fill={paint.red} stroke-width="2.5" />
    <path d="M8 28h.1M50 16h.1M92 28h.1" stroke={paint.red} stroke-width="11" />
  {:else if picture === 'sword'}
    <path d="M28 62Q66 40 92 6q-8 40-54 68z" fill={paint.steel} />
    <path d="m28 66 7 8-20 18-8-8z" fill={paint.red} />
    <path d="m17 56 7-6 25 29-7 6z" fill={paint.gold} />
  {:else if picture === 'nut'}
    <path d="M50 8q38 14 38 46T50 92 12 54 50 8z" fill={paint.gold} />
    <path d="M50 9q-5 42 0 82" fill="none" />
    <path d="M37 28q-14 6-7 15t-5 15 9 18M63 28q14 6 7 15t5 15-9 18M40 48v14M60 48v14" fill="none" stroke="#a8690f" />
  {:else if picture === 'sweet'}
    <path d="M28 50 4 30q6 20 0 40zM72 50l24-20q-6 20 0 40z" fill={paint.pink} />
    <circle cx="50" cy="50" r="27" fill="#a44bc0" />
    <path d="M36 46q3-11 14-12" fill="none" stroke={paint.white} />
  {:else}
    <Shoe />
  {/if}
</g>
