<!-- Clara in her nightgown: free, tied up by her captors, running for the Prince, or weeping for him. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { outline, paint } from './palette';

  const { pose = 'free' }: { pose?: 'free' | 'captive' | 'running' | 'weeping' } = $props();
  const dome = 'M20 95V38a30 34 0 0 1 60 0v57z';
  const cage = `${dome}M38 95V58M62 95V58M20 58h60`;
  const hair = '#9a5222';
  const arms = $derived(
    {
      free: 'M41 55 27 65M59 55l14 10',
      running: 'M41 55 26 58M59 55l16-9',
      captive: '',
      weeping: 'M41 55l5 14M59 55l-5 14',
    }[pose],
  );
</script>

<g {...outline}>
  {#if pose === 'captive'}
    <path d={dome} fill="#fff6c8" />
  {:else if pose === 'running'}
    <path d="M4 44h16M1 58h16M5 72h14" stroke-width="3.5" />
  {/if}
  <g transform={pose === 'running' ? 'rotate(13 50 80)' : undefined}>
    <path d="M50 11q-21 0-21 20-7 6-3 12-4 8 3 11 5 4 10 0h22q5 4 10 0 7-3 3-11 4-6-3-12 0-20-21-20z" fill={hair} />
    <path d="M38 93q0-6 9-6v8h-7zM62 93q0-6-9-6v8h7z" fill={paint.red} stroke-width="2" />
    <path d={arms} stroke-width="9.5" />
    <path d={arms} stroke={paint.skin} stroke-width="5" />
    <path d="M41 49h18l2 13q10 10 13 22-4 6-10 3-4 5-9 2-5 3-10 0-5 3-9-2-6 3-10-3 3-12 13-22z" fill={paint.white} />
    <path d="M30 80q20 8 40 0" fill="none" stroke={paint.sky} stroke-dasharray="0.1 5.6" />
    <path d="M39 60h22l2 5H37z" fill={paint.sky} stroke-width="1.8" />
    <circle cx="38.5" cy="54" r="5" fill={paint.white} stroke-width="2" />
    <circle cx="61.5" cy="54" r="5" fill={paint.white} stroke-width="2" />
    <ellipse cx="50" cy="34" rx="16.5" ry="15.5" fill={paint.skin} />
    <path d="M33 33q-1-18 17-18t17 18q-12-2-17-11-5 9-17 11z" fill={hair} stroke-width="1.6" />
    <path d="M39.5 41h.1M60.5 41h.1" stroke={paint.blush} stroke-width="6.5" />
    <path d="M43.5 34.5v2M56.5 34.5v2" stroke-width="4.6" />
    <path d="M44.2 34h.1M57.2 34h.1" stroke={paint.white} stroke-width="1.7" />
    {#if pose === 'captive'}
      <ellipse cx="50" cy="44" rx="2.8" ry="3.2" fill={paint.wine} stroke-width="1.4" />
    {:else if pose === 'weeping'}
      <path d="M46 45q4-4 8 0" fill="none" stroke-width="1.8" />
      <path d="M41 38q-5 7-1 8t1-8zM59 38q5 7 1 8t-1-8z" fill={paint.sky} stroke-width="1" />
    {:else}
      <path d="M46 42.5q4 5.5 8 0z" fill={paint.wine} stroke-width="1.4" />
    {/if}
    <path d="M50 11Q36-2 33 7q-1 12 17 4 18 8 17-4-3-9-17 4z" fill={paint.sky} stroke-width="2" />
    <circle cx="50" cy="11" r="3.5" fill={paint.sky} stroke-width="2" />
  </g>
  {#if pose === 'captive'}
    <path d={cage} fill="none" stroke-width="6.5" />
    <path d={cage} fill="none" stroke={paint.gold} stroke-width="3.4" />
    <path d="M45 69v-4a5 5 0 0 1 10 0v4" fill="none" stroke-width="3" />
    <rect x="41" y="68" width="18" height="14" rx="3" fill={paint.gold} />
    <path d="M50 73v4" stroke-width="3" />
  {/if}
</g>
