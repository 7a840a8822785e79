<!-- The curtain, with some of the cast before it: drawn at the end, and at the start of a story. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Drape from '../art/Drape.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Valance from '../art/Valance.svelte';
  import type { Actor } from './cast';

  interface Props {
    title: string;
    cast: Actor[];
    /** Whether it sweeps in, with confetti. */
    falls?: boolean;
    children: Snippet;
  }
  const { title, cast, falls = false, children }: Props = $props();
</script>

<section class={['curtain', { falls }]} aria-label={title}>
  <div class="half"><Drape /></div>
  <div class="half right"><Drape /></div>
  <div class="pelmet"><Valance /></div>
  {#if falls}
    {#each { length: 44 }, i (i)}
      <i
        style:left="{(i * 37) % 100}%"
        style:top="{8 + ((i * i * 13 + i * 7) % 85)}%"
        style:rotate="{i * 47}deg"
        style:background={['#ffe36e', '#fffaf0', '#7dbbf0', '#9be3a8'][i % 4]}
      ></i>
    {/each}
  {/if}
  <div class="front">
    <div class="cast">
      {#each cast as actor, id (id)}
        <span style:animation-delay="{1.4 + id * 0.12}s"><Portrait {...actor} {id} /></span>
      {/each}
    </div>
    <div class="card">
      <h2>{title}</h2>
      {@render children()}
    </div>
  </div>
</section>

<style>
  .curtain {
    position: absolute;
    inset: 0;
    z-index: 6;
    display: grid;
    place-items: center;
    overflow: hidden;
  }
  .half {
    position: absolute;
    inset: 0 calc(50% - 1px) 0 0;
  }
  .right {
    inset: 0 0 0 50%;
    scale: -1 1;
  }
  .pelmet {
    position: absolute;
    inset: 0 0 auto;
    filter: drop-shadow(0 3px 4px #0008);
  }
  i {
    position: absolute;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    animation: flutter 3.5s 0.8s backwards ease-out;
  }
  .front {
    position: relative;
    width: min(92%, 540px);
    max-height: 100%;
    overflow: hidden auto;
    padding: 24px 0 8px;
    text-align: center;
  }
  .cast {
    --cameo: min(22vw, 20dvh, 128px);
    display: flex;
    justify-content: center;
    margin-bottom: -4px;
    filter: drop-shadow(0 0 16px #ffe9a8);
  }
  span {
    margin-inline: calc(var(--cameo) * -0.1);
    transform-origin: bottom;
  }
  .front .card {
    display: grid;
    gap: 10px;
    padding: 14px;
    font-size: 16px;
  }
  .card h2 {
    margin: 0;
    font-size: clamp(24px, 5vw, 38px);
  }
  .falls .half {
    animation: close 1.1s 0.3s backwards ease-in-out;
  }
  .falls .front {
    animation: appear 0.4s 1.2s backwards;
  }
  .falls span {
    animation: bow 0.45s 6 alternate ease-in-out;
  }
  @keyframes close {
    from {
      transform: translateX(-100%);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes bow {
    to {
      translate: 0 -12px;
    }
  }
  @keyframes flutter {
    from {
      translate: 30px -100dvh;
      transform: rotate(900deg);
    }
  }
</style>
