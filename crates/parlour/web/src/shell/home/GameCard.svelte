<!-- @component A scenario on the home page. One with a poster hangs as a picture; the others are cards. -->
<script lang="ts">
  import type { ScenarioEntry } from '../../generated/server';
  import { load, save } from '../../api/storage';
  import { games } from '../../games';
  import Poster from '../Poster.svelte';
  import { newGameHref } from '../route';

  const { listing, pictured }: { listing: ScenarioEntry; pictured: boolean } = $props();
  const { name, game, about } = $derived(listing);
  const href = $derived(newGameHref(name));
  const entry = $derived(games.get(game));
  const id = $props.id();
  let level = $derived(load(`rivals:${name}`, about.levels[0]?.value));

  function choose(chosen: string): void {
    level = chosen;
    save(`rivals:${name}`, chosen);
  }
</script>

<article>
  {#if pictured}<a class="gilt-frame" {href} tabindex="-1" aria-hidden="true"><Poster {game} scenario={name} /></a>{/if}
  <div class={['sheet', { pictured }]}>
    <h2 {id}>{about.title}</h2>
    <p>{about.blurb}</p>
    <footer>
      <a class="btn primary" {href} aria-label="Play {about.title}">Play</a>
      {#if entry?.alone}
        <a class="btn" href="#/alone/{encodeURIComponent(name)}?level={level}" aria-describedby={id}>Play alone</a>
      {/if}
      {#if entry?.story ? pictured : name === entry?.lesson?.scenario}<a class="btn" href="#/learn/{game}">
          Teach me
        </a>{/if}
    </footer>
    {#if entry?.alone}
      <span class="rivals" role="radiogroup" aria-label="Rivals in {about.title}">
        <span>Alone, against</span>
        {#each Object.entries(entry.alone.levels) as [value, label] (value)}
          <label>
            <input type="radio" name={id} checked={level === value} onchange={() => choose(value)} />{label}
          </label>
        {/each}
      </span>
    {/if}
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
    font-size: 1.5rem;
  }
  p {
    flex: 1;
    margin: 0 0 6px;
    font: 1.05rem/1.3 var(--serif);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  footer a {
    flex: 1 0 6.5rem;
    max-width: 10rem;
    padding-inline: 0.4em;
    white-space: nowrap;
  }
  .rivals,
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
  }
  .rivals {
    flex-wrap: wrap;
    gap: 0 10px;
    margin-block: -6px -14px;
    color: var(--ink-soft);
    font-size: 0.88rem;
  }
  /* The three choices stay in one row. */
  @media (max-width: 449px), (min-width: 680px) and (max-width: 899px) {
    .rivals > span {
      width: 100%;
      margin-block: 10px -8px;
    }
  }
  label {
    min-height: 44px;
    cursor: pointer;
  }
  input {
    width: 1.1em;
    height: 1.1em;
    min-height: 0;
    margin: 0;
  }
</style>
