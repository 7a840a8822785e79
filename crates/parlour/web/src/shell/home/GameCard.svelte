<!-- @component A scenario on the home page. The first of each game hangs as a picture; the others are cards. -->
<script lang="ts">
  import type { ScenarioEntry } from '../../generated/server';
  import { games } from '../../games';
  import Poster from '../Poster.svelte';
  import { newGameHref } from '../route';

  const { listing, pictured }: { listing: ScenarioEntry; pictured: boolean } = $props();
  const { name, game, about } = $derived(listing);
  const href = $derived(newGameHref(name));
</script>

<article>
  {#if pictured}<a class="gilt-frame" {href} tabindex="-1" aria-hidden="true"><Poster {game} /></a>{/if}
  <div class={['sheet', { pictured }]}>
    <h2>{about.title}</h2>
    <p>{about.blurb}</p>
    <footer>
      <a class="btn primary" {href} aria-label="Play {about.title}">Play</a>
      {#if name === games.get(game)?.lesson?.scenario}<a class="btn" href="#/learn/{game}">Teach me</a>{/if}
    </footer>
  </div>
</article>

<style>
  article,
  div {
    display: flex;
    flex-direction: column;
  }
  .gilt-frame {
    transition: filter 0.2s;
  }
  .gilt-frame:hover {
    filter: brightness(1.08);
  }
  div {
    position: relative;
    flex: 1;
    gap: 6px;
    padding: 16px 18px 18px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .pictured {
    margin: -9px 4% 0;
  }
  h2 {
    margin: 0;
    color: var(--velvet);
    font-size: 1.5rem;
  }
  p {
    flex: 1;
    margin: 0 0 6px;
    font: 1.05rem/1.3 var(--serif);
  }
  footer {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  footer a {
    flex: 0 1 10rem;
  }
</style>
