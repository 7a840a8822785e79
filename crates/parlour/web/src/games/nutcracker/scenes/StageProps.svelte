<!-- What is in a moment's scene besides the figures. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Detail } from '../../../generated/nutcracker';
  import Flag from '../art/Flag.svelte';
  import { outline, paint } from '../art/palette';
  import Shoe from '../art/Shoe.svelte';
  import type { Beat } from '../show/cues';
  import type { Moment } from '../show/moments';

  interface Props {
    moment: Moment;
    detail: Detail | undefined;
    beat: Beat;
    /** Whether Clara is on the stage. */
    clara: boolean;
  }
  const { moment, detail, beat, clara }: Props = $props();
  const winner = $derived(detail?.type === 'ended' ? detail.winner : null);
  const HEART = 'M0 9C-18-3-8-15 0-6 8-15 18-3 0 9z';
</script>

{#snippet late(x: number, y: number, scale: number, d: string, fill: string)}
  <g transform="translate({x} {y}) scale({scale})"><path class="late" {d} {fill} /></g>
{/snippet}

<g {...outline} stroke-width="2">
  {#if moment === 'captured'}
    {@render late(104, 26, 1, 'M-4-16h9L3 4h-5zM-3 9h7v7h-7z', paint.cheese)}
    {@render late(216, 26, 1, 'M-4-16h9L3 4h-5zM-3 9h7v7h-7z', paint.cheese)}
  {:else if moment === 'escaped'}
    <g transform="translate(232 46) rotate(38) scale(.72)">
      <g class="flung" fill="none">
        {#each [[paint.ink, 6], [paint.gold, 3.4]] as const as [stroke, width] (stroke)}
          <path d="M-30 44v-57a30 32 0 0 1 60 0v57zM-15 44V3M15 44V3M-30 3h60" {stroke} stroke-width={width} />
        {/each}
      </g>
    </g>
    {@render late(98, 22, 1.1, HEART, paint.blush)}
    {@render late(176, 30, 0.8, HEART, paint.blush)}
  {:else if moment === 'mended'}
    {@render late(160, 20, 1.5, HEART, paint.red)}
    {@render late(54, 44, 1, HEART, paint.blush)}
    {@render late(272, 38, 1.1, HEART, paint.blush)}
  {:else if moment === 'broken'}
    <!-- She is already thinking of how to mend him. -->
    {#if clara}
      <g transform="translate(100 26)">
        <g class="late">
          <circle cx="-24" cy="17" r="3.5" fill={paint.white} />
          <ellipse rx="22" ry="18" fill={paint.white} />
          <path d={HEART} transform="scale(1.3)" fill={paint.red} stroke-width="1.4" />
          <path d="m-10 3 16-11 4 6-16 11z" fill={paint.skin} stroke-width="1.2" />
        </g>
      </g>
    {/if}
  {:else if detail?.type === 'shoe'}
    {const [x, y] = $derived(beat === 'poised' ? [84, 58] : detail.hit ? [244, 44] : [304, 116])}
    <g transform="translate({x} {y})" style:--x="{84 - x}px" style:--y="{58 - y}px">
      {#if beat === 'landed' && detail.hit}
        <path
          d="M0-26 8-15 23-21 21-9 34-3 23 5 28 19 13 15 4 27-5 15-22 21-20 8-34 1-22-7-25-20-10-15z"
          fill={paint.cheese}
        />
      {/if}
      <g class={{ flying: beat === 'rolling' }}>
        <g class="lob"><g transform="scale(.42) translate(-50 -56)"><Shoe /></g></g>
      </g>
    </g>
  {:else if moment === 'stalemate'}
    {#each [[78, 30], [132, 40], [236, 28]] as [x, y] (x)}
      {@render late(x, y, 1, 'M-8-9H8v4l-9 9h9v5H-8V5l9-9h-9z', paint.white)}
    {/each}
  {:else if moment === 'resigned'}
    <g transform="translate({winner === 'mice' ? 72 : 236} 100)">
      <g class="wave">
        <path d="M0 0v-86" stroke-width="4" stroke={paint.wood} /><path
          d="M0-86q12-7 22 0t22 0v28q-12 7-22 0t-22 0z"
          fill={paint.white}
        />
      </g>
    </g>
  {:else if moment === 'goal' && winner}
    <g transform="translate({winner === 'mice' ? 84 : 184} 28) scale(.6)"><g class="late"><Flag side={winner} /></g></g>
  {/if}
</g>

<style>
  .late {
    animation: pop 0.4s 1s backwards ease-out;
  }
  .flung {
    animation: fling 0.9s ease-out;
  }
  .flying {
    animation: fly 1.1s linear;
  }
  .flying .lob {
    animation: lob 0.55s 2 alternate ease-out;
  }
  .wave {
    animation: wave 0.6s 10 alternate ease-in-out;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
    70% {
      scale: 1.25;
    }
  }
  @keyframes fling {
    from {
      translate: 20px 50px;
      rotate: -38deg;
    }
  }
  @keyframes fly {
    from {
      translate: var(--x) var(--y);
    }
  }
  @keyframes lob {
    to {
      transform: translateY(-46px) rotate(360deg);
    }
  }
  @keyframes wave {
    to {
      rotate: 12deg;
    }
  }
</style>
