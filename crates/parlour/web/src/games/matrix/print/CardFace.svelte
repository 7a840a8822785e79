<!-- @component The card of a character, place or treasure. -->
<script lang="ts">
  import { withoutArticle } from '../../../ui/words';
  import { imageOf, subjectOf } from '../editor/chart';
  import Picture from '../art/Picture.svelte';
  import Shapes from '../art/Shapes.svelte';
  import { drawSheet } from '../art/terrain';
  import { sceneryOf } from '../art/terrain/places';
  import { survey } from '../map/survey';
  import type { Face } from './deck';
  import IndexCard from './IndexCard.svelte';

  const { kind, card, text, facts, continued }: Face = $props();
  const image = $derived(imageOf(card.picture));
  const initial = $derived([...withoutArticle(card.name)][0]?.toUpperCase());
  const locale = $derived({ id: card.name, name: '', art: card.art ?? null, parent: null, links: [], cards: 1 });
</script>

<IndexCard {kind}>
  <h2>{card.name}</h2>
  {#if continued}
    <p class="kicker">continued</p>
  {:else if kind !== 'place'}
    <div class="picture"><Picture {...subjectOf(kind, card)} /></div>
  {:else if image}
    <img class="picture" src={image} alt="" />
  {:else}
    {const sheet = $derived(drawSheet(null, [locale], survey(null, [locale], 320, { w: 60, h: 90 })))}
    <svg viewBox="0 0 {sheet.width} {sheet.height}" aria-hidden="true">
      <Shapes shapes={sheet.shapes} />
      {#if sceneryOf(locale.art) === sceneryOf(null)}<text x="50%" y="50%">{initial}</text>{/if}
    </svg>
  {/if}
  <p class="typed words">{text}</p>
  {#if facts}<p class="typed facts">{facts}</p>{/if}
</IndexCard>

<style>
  h2 {
    margin-bottom: 0.3em;
    color: var(--tint);
    font-size: 1.35em;
    text-align: center;
  }
  .picture {
    flex: none;
    align-self: center;
    width: 10.5em;
    height: 10.5em;
    border: 0.5pt solid var(--tint);
    object-fit: cover;
  }
  svg {
    flex: none;
    height: 8.5em;
  }
  text {
    fill: var(--tint);
    font-size: 84px;
    font-style: italic;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .words {
    flex: 1 0 auto;
    margin: 0.5em 0 0.3em;
  }
  .facts {
    margin-bottom: 0.3em;
    padding-top: 0.3em;
    border-top: 0.5pt solid var(--tint);
    font-size: 0.88em;
    font-style: italic;
  }
  .kicker {
    margin: 0;
    text-align: center;
  }
</style>
