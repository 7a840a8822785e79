<!-- The picture map. Any chapter may be played, and the hand points at the first that has yet to be won. -->
<script lang="ts">
  import Pictures from '../child/Pictures.svelte';
  import type { Stars } from './album';
  import { chapters, type Chapter } from './chapters';
  import Landscape from './Landscape.svelte';
  import type { Trail } from './trail';

  interface Props {
    trail: Trail;
    stars: Stars;
    titleOf: (chapter: Chapter) => string;
    onchoose: (chapter: Chapter) => void;
  }
  const { trail, stars, titleOf, onchoose }: Props = $props();
  const next = $derived(chapters.find(({ number }) => !stars[number]));
  let width = $state(0);
</script>

<nav aria-label="Chapters" bind:clientWidth={width} style:--size="{(width * trail.size) / trail.width}px">
  <Landscape {trail} reached={next?.number ?? chapters.length} />
  {#each chapters as chapter, n (chapter)}
    {const earned = $derived(stars[chapter.number])}
    <button
      type="button"
      class={{ won: earned, next: chapter === next, pair: chapter.pictures.length > 1 }}
      style:left="{(100 * trail.stops[n][0]) / trail.width}%"
      style:top="{(100 * trail.stops[n][1]) / trail.height}%"
      aria-label="Chapter {chapter.number}: {titleOf(chapter)}. {earned?.length ?? 0} of 3 stars"
      title={titleOf(chapter)}
      data-point={chapter === next || undefined}
      onclick={() => onchoose(chapter)}
    >
      <i><Pictures of={chapter.pictures} /></i>
      <b>{chapter.number}</b>
      <small>
        {#each [0, 1, 2] as star (star)}<Pictures of={[star < (earned?.length ?? 0) ? 'star' : 'no-star']} />{/each}
      </small>
    </button>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    border: 4px solid var(--gilt);
    border-radius: 22px;
    box-shadow: var(--shadow);
  }
  button {
    --cameo: calc(var(--size) * 0.7);
    position: absolute;
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border: 3px solid #2a1820;
    border-radius: 50%;
    background: #f3e9d6;
    box-shadow: 0 4px 0 #0004;
    translate: -50% -50%;
    -webkit-tap-highlight-color: transparent;
  }
  .pair {
    --cameo: calc(var(--size) * 0.49);
  }
  i {
    display: flex;
    margin-top: calc(var(--size) * -0.08);
  }
  .won,
  .next {
    background: radial-gradient(#fffdf6 40%, #ffd94a);
  }
  .next {
    box-shadow:
      0 0 0 5px #9a5be0,
      0 0 26px 8px #fff3b0;
  }
  b {
    position: absolute;
    inset: -2% auto auto -2%;
    width: 1.6em;
    border-radius: 50%;
    background: #2a1820;
    color: #ffe9a8;
    font: 700 calc(var(--size) * 0.17) / 1.6 var(--sans);
  }
  small {
    --cameo: calc(var(--size) * 0.29);
    position: absolute;
    inset: auto -10% -16%;
    display: flex;
    justify-content: center;
  }
</style>
