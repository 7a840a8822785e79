<!-- What is painted behind a moment's scene: its sky, and the door that the Mice make for. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Backdrop } from '../../../generated/nutcracker';
  import Doorway from '../art/Doorway.svelte';
  import type { Moment } from '../show/moments';

  const { moment, backdrop, hasDoor }: { moment: Moment; backdrop: Backdrop; hasDoor: boolean } = $props();
  const [ALARM, JOY, SORROW] = ['#5c1230', '#2c6fb8', '#232842'];
  const SKIES: Partial<Record<Moment, string>> = {
    captured: ALARM,
    'cannon-lost': ALARM,
    'carried-off': ALARM,
    slain: SORROW,
    broken: SORROW,
    escaped: JOY,
    mended: JOY,
    'cannon-won': JOY,
    'king-beaten': JOY,
    'driven-off': JOY,
    goal: JOY,
    dawn: '#ffb98a',
  };
  const DOORS: Moment[] = ['cannon-lost', 'carried-off', 'king-beaten', 'driven-off', 'cannon-won'];
  const sky = $derived(SKIES[moment] ?? '#1b2559');
</script>

<path d="M-400-200H720v310H-400z" fill={sky} />
{#if sky === JOY || sky === ALARM || moment === 'dawn'}
  <g transform="translate(160 104)">
    <g class="rays" opacity={moment === 'dawn' ? 0.45 : 0.09}>
      {#each { length: 12 }, n (n)}<path d="M0 0-55-420H55z" fill="#fff3b0" transform="rotate({n * 30})" />{/each}
    </g>
  </g>
{:else}
  <path
    d="M24 22h.1M70 44h.1M104 16h.1M146 38h.1M198 20h.1M226 52h.1M300 30h.1M12 70h.1M310 76h.1"
    stroke="#fffaf0"
    stroke-width="2.6"
    stroke-linecap="round"
  />
  {#if moment === 'stalemate'}<path d="M166 14a20 20 0 1 0 16 30 17 17 0 0 1-16-30z" fill="#fff3b0" />{/if}
{/if}
{#if moment === 'dawn'}
  <g class="sun" stroke="#c9741b" stroke-width="2.4" stroke-linecap="round">
    <circle cx="168" cy="58" r="38" fill="#ffd94a" />
    <path d="M150 52q5-7 10 0M176 52q5-7 10 0M156 66q12 12 24 0" fill="none" />
    <path d="M146 63h.1M190 63h.1" stroke="#f4868a" stroke-width="9" />
  </g>
{/if}
{#if hasDoor && DOORS.includes(moment)}
  <g transform="translate(238 14) scale(.9)"><Doorway {backdrop} width={84} /></g>
{/if}

<style>
  .rays {
    animation: turn 6s ease-out;
  }
  .sun {
    animation: rise 2.2s ease-out;
  }
  @keyframes turn {
    from {
      rotate: -40deg;
    }
  }
  @keyframes rise {
    from {
      translate: 0 85px;
    }
  }
</style>
