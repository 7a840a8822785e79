<!-- @component A whole page with one thing to say, and the way home. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Candle from '../ui/Candle.svelte';
  import { takeFocus } from '../ui/focus';

  interface Props {
    title: string;
    text: string;
    /** Leaves all of a short screen to the children. */
    busy?: boolean;
    children?: Snippet;
  }
  const { title, text, busy, children }: Props = $props();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<main class="wallpaper">
  <div class="sheet stack">
    <svg class={{ busy }} viewBox="-45 -135 90 140" aria-hidden="true"><Candle height={42} /></svg>
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    <p>{text}</p>
    {@render children?.()}
    <a class="btn quiet" href="#/">Back to the parlour</a>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    padding: 16px;
  }
  div {
    gap: 12px;
    width: min(100%, 26rem);
    padding: 20px 24px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  svg {
    height: 110px;
    margin: auto;
  }
  @media (max-height: 860px) {
    .busy {
      display: none;
    }
  }
  h1 {
    font-size: 1.7rem;
  }
  p {
    margin: 0 0 6px;
  }
</style>
