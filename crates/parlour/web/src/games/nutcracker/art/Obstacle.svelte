<!-- What a backdrop has in place of a present. `variety` is any whole number. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import { outline, paint } from './palette';
  import Present from './Present.svelte';

  const { backdrop, variety = 0 }: { backdrop: Backdrop; variety?: number } = $props();
</script>

{#if backdrop === 'salon'}
  <Present wrapping={variety} />
{:else}
  <g {...outline}>
    <ellipse cx="50" cy="90" rx="44" ry="6" fill={paint.ink} opacity=".2" stroke="none" />
    {#if backdrop === 'attic'}
      <path d="M12 30h76v60H12zM12 30l10-14h56l10 14" fill="#b9854a" />
      <path d="M21 39h58v42H21z" fill="#8a5c30" />
      <path d="m21 73 50-34h8v8L29 81h-8z" fill="#b9854a" />
    {:else if backdrop === 'kitchen'}
      <path d="M26 26h48q10 8 10 22v34q0 8-8 8H24q-8 0-8-8V48q0-14 10-22z" fill={variety % 2 ? '#e59a2f' : '#b02a4a'} />
      <path d="M24 14h52l6 18-11-3-10 4-11-4-11 4-10-4-11 3z" fill={paint.white} />
      <rect x="30" y="50" width="40" height="26" rx="6" fill={paint.white} stroke-width="1.8" />
    {:else if backdrop === 'forest'}
      <path d="M10 88 14 52l18-24 30-4 22 22 7 42z" fill="#858ca0" />
      <path d="m14 52 18-24 30-4 22 22-14 5-10-7-12 10-14-7z" fill={paint.white} />
      <path d="m58 62 6 12-4 12M30 64l-4 12" fill="none" stroke-width="1.8" />
    {:else}
      <path d="M18 54h64l-9 36H27z" fill={variety % 2 ? paint.sky : paint.gold} />
      <path d="m34 56 4 32M50 56v32m16-32-4 32" stroke-width="1.6" />
      <path d="M18 57Q6 44 24 38q0-18 26-18t26 18q18 6 6 19z" fill={paint.white} />
      <circle cx="50" cy="16" r="8" fill={paint.red} />
    {/if}
  </g>
{/if}
