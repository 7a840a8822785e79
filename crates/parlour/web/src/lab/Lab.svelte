<!-- @component The Lab: a form, and beside it the results of the last study. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import LazyRulebook from '../shell/rulebook/LazyRulebook.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import Balance from './Balance.svelte';
  import type { Subject } from './form/design.svelte';
  import Form from './form/Form.svelte';
  import type { Opening } from './opening';
  import Results from './results/Results.svelte';
  import { Study } from './study.svelte';

  const { opening }: { opening: Opening } = $props();
  const start = untrack(() => opening);
  const subjects: Subject[] = start.subjects;
  let design = $state.raw(start.design);
  let study = $state.raw(start.study);
  let error = $state<string | null>(null);
  let reading = $state<{ game: string; rule: string } | null>(null);
  let results: HTMLElement;
  let busy = false;

  const studied = $derived(subjects.find(({ source }) => source.scenario === study?.asked.scenario));

  onDestroy(() => study?.leave());

  async function run(): Promise<void> {
    if (busy) return;
    busy = true;
    const started = await Study.start(design.request);
    busy = false;
    error = typeof started === 'string' ? started : null;
    if (typeof started === 'string') return;
    if (study?.running) void study.stop();
    study?.leave();
    study = started;
    // At its plain address the page returns to this study.
    history.replaceState(null, '', '#/lab');
    await tick();
    results.focus({ preventScroll: true });
    results.scrollIntoView();
  }

  const read = ({ entry }: Subject, rule: string): unknown => (reading = { game: entry.game, rule });
</script>

<svelte:head><title>The Lab · Parlour</title></svelte:head>

<main class="wallpaper">
  <div class="lab">
    <header>
      <a class="btn quiet" href="#/"><Icon name="back" />Parlour</a>
      <h1 tabindex="-1" {@attach takeFocus}>The Lab</h1>
      <button class="btn quiet" onclick={() => read(design.subject, '')}><Icon name="book" />Rules</button>
    </header>
    <Form {subjects} bind:design {error} onrun={run} onrule={(rule) => read(design.subject, rule)} />
    <section class={['sheet stack', { empty: !study }]} aria-label="Results" tabindex="-1" bind:this={results}>
      {#if study}
        {#key study}<Results
            {study}
            game={(studied ?? design.subject).entry.game}
            onrule={(rule) => read(studied ?? design.subject, rule)}
          />{/key}
      {:else}
        <Balance />
        <h2>Is your game fair?</h2>
        <p>
          Choose the rules, and computer players will play them a thousand times. You will see who wins, how long it
          takes and which rules matter, and you can watch any game.
        </p>
      {/if}
    </section>
  </div>
</main>

{#if reading}<LazyRulebook {...reading} onclose={() => (reading = null)} />{/if}

<style>
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 20px;
    max-width: 86rem;
    margin: auto;
    padding: 4px 8px 16px;
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    color: var(--gilt-pale);
  }
  header .btn {
    padding-inline: 8px;
  }
  h1 {
    color: var(--paper);
    font-size: clamp(1.6rem, 4vw, 2.3rem);
  }
  section {
    gap: 24px;
    min-height: calc(100dvh - 96px);
    padding: 22px clamp(16px, 3vw, 32px);
    outline: none;
    font-variant-numeric: tabular-nums;
    scroll-margin-top: 72px;
  }
  .empty {
    align-content: center;
    gap: 12px;
    text-align: center;
  }
  h2 {
    font-size: 1.8rem;
  }
  p {
    max-width: 30rem;
    margin: 0 auto;
  }
  :global(html:has(.lab)) {
    scroll-padding-bottom: 90px;
  }
  @media (max-width: 899px) {
    section {
      scroll-margin-top: 8px;
    }
    .empty {
      min-height: 0;
    }
  }
  @media (min-width: 900px) {
    .lab {
      grid-template-columns: 23rem minmax(0, 1fr);
      padding: 12px 24px 24px;
    }
  }
</style>
