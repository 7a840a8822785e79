<script lang="ts">
  import { keepAsking } from '../../api/keepAsking.svelte';
  import { listScenarios } from '../../api/lobby';
  import { transport } from '../../api/transport';
  import { games, isChapter } from '../../games';
  import type { ScenarioEntry } from '../../generated/server';
  import CodeForm from '../door/CodeForm.svelte';
  import { edition } from '../edition';
  import KeyField from '../KeyField.svelte';
  import Doors from './Doors.svelte';
  import GameCard from './GameCard.svelte';
  import HomeHeader from './HomeHeader.svelte';
  import SavedTables from './SavedTables.svelte';

  const scenarios = keepAsking(listScenarios);
  const { answer } = $derived(scenarios);

  /** The first scenario of each game has the game's poster, and others may have their own. */
  function hasPoster(listing: ScenarioEntry, _place: number, all: ScenarioEntry[]): boolean {
    const own = Object.keys(games.get(listing.game)?.posters ?? {}).includes(listing.name);
    return own || all.find((other) => other.game === listing.game) === listing;
  }
</script>

<svelte:head><title>Parlour</title></svelte:head>

<main class="wallpaper">
  <div class="wall">
    <HomeHeader />
    <div class="stack column">
      {#if !transport.onDevice}
        <div class="sheet join"><CodeForm page="join" label="Have a code?" verb="Join" /></div>
      {/if}
      {#each [...games.values()].flatMap(({ story }) => story ?? []) as story (story)}
        <div class="story">
          {#await story.door() then { default: Door }}<Door />{:catch}<!-- The games are still there. -->{/await}
        </div>
      {/each}
      <SavedTables />
      <edition.HomeNote />
      {#if answer?.ok}
        {const firsts = $derived(answer.value.filter(hasPoster))}
        {const rest = $derived(answer.value.filter((listing) => !firsts.includes(listing) && !isChapter(listing)))}
        {#each [firsts, rest].filter((listings) => listings.length) as listings (listings)}
          <div class="games">
            {#each listings as listing (listing.name)}<GameCard {listing} pictured={listings === firsts} />{/each}
          </div>
        {/each}
      {:else if answer}
        <p class="error-text" role="alert">{answer.refusal.message}</p>
        <button class="btn" onclick={() => location.reload()}>Try again</button>
      {/if}
    </div>
  </div>
  <div class="wainscot">
    <div class="stack column">
      <Doors />
      <KeyField />
      <p class="credit">{[...games.values()].map(({ credit }) => credit).join(' ')}</p>
    </div>
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
  }
  .wall {
    flex: 1;
    padding: 10px 0 22px;
  }
  .column {
    gap: 24px;
    max-width: 62rem;
    margin: auto;
    padding: 12px 14px;
  }
  .story {
    min-height: 90px;
  }
  .join {
    justify-self: center;
    padding: 12px 14px;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 29rem));
    justify-content: center;
    gap: 26px 36px;
  }
  @media (min-width: 680px) {
    .games {
      grid-template-columns: repeat(auto-fit, min(29rem, 50% - 18px));
    }
  }
  .wainscot {
    padding-top: 26px;
    background:
      linear-gradient(#b9773f, #6b3519 3px, #4a2210 11px, #120603 13px, #0000 26px),
      repeating-linear-gradient(90deg, #2e150b 0 86px, #1c0b06 86px 88px, #3a1b0d 88px 89px);
    box-shadow: 0 -6px 18px #0007;
  }
  .credit {
    margin: 0 0 8px;
    color: #cdb28a;
    font: italic 0.95rem/1.35 var(--serif);
    text-align: center;
  }
</style>
