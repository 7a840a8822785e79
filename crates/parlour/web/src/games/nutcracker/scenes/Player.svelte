<!-- A figure on its mark in a scene. At rest, as under reduced motion, it is where the scene leaves it. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Clara from '../art/Clara.svelte';
  import Figure from '../art/Figure.svelte';
  import { isToy } from '../scene';
  import type { Mark } from './blocking';

  const { id, kind, troop, pose, x, y, scale, business, turned }: Mark = $props();
</script>

<g transform="translate({x} {y}) scale({scale})" style:--delay="{id * -0.13}s" style:--way={isToy({ kind }) ? 1 : -1}>
  <g class={business}>
    <ellipse cy="-2" rx="30" ry="5" fill="#2a182030" />
    <g class="body">
      <g transform="scale({turned ? -1 : 1} 1) translate(-50 -96)">
        {#if business === 'sob'}<Clara pose="weeping" />{:else}<Figure {id} {kind} {troop} {pose} angle={60} />{/if}
      </g>
    </g>
  </g>
</g>

<style>
  .from-left,
  .from-right {
    animation: enter 1.5s ease-out;
  }
  .from-left {
    --from: -90px;
  }
  .from-right {
    --from: 90px;
  }
  .from-left .body,
  .from-right .body {
    animation: hop 0.15s 10 alternate;
  }
  .cheer .body {
    --height: -13px;
    animation: hop 0.3s var(--delay) 20 alternate ease-out;
  }
  .sob .body {
    --height: -2px;
    rotate: 6deg;
    animation: hop 0.25s 16 alternate;
  }
  .rattle .body {
    animation: rattle 0.14s 0.9s 10 alternate;
  }
  .topple .body {
    transform-origin: 0 -20px;
    animation: topple 0.8s 0.2s backwards ease-in;
  }
  .throw .body {
    rotate: -6deg;
  }
  .doze .body {
    rotate: calc(var(--way) * 14deg);
    animation: nod 1.4s var(--delay) 6 alternate ease-in-out;
  }
  @keyframes enter {
    from {
      translate: var(--from) 0;
    }
  }
  @keyframes hop {
    to {
      translate: 0 var(--height, -5px);
    }
  }
  @keyframes rattle {
    from {
      rotate: -4deg;
    }
    to {
      rotate: 4deg;
    }
  }
  @keyframes topple {
    from {
      rotate: calc(var(--way) * 85deg);
      translate: 0 -16px;
    }
    70%,
    to {
      rotate: 0deg;
      translate: 0 0;
    }
    85% {
      rotate: calc(var(--way) * 9deg);
    }
  }
  @keyframes nod {
    to {
      rotate: calc(var(--way) * 5deg);
    }
  }
</style>
