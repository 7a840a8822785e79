<!-- @component The choices for a kit, beside its pages as they will print. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { load, save } from '../api/storage';
  import Bar from '../editor/Bar.svelte';
  import HouseRules from '../editor/fields/HouseRules.svelte';
  import type { Kit } from '../games/entry';
  import Icon from '../ui/Icon.svelte';
  import { PAPERS, printOn, provideStock, usualPaper, type Paper } from './paper';
  import { printable, type Printable } from './printable';
  import './print.css';

  const { kit, given, back }: { kit: Kit; given: Printable; back: string } = $props();
  const PIXELS_PER_MM = 96 / 25.4;

  let shown = $state.raw(untrack(() => given));
  let settings = $state.raw(untrack(() => given.draft.settings));
  let error = $state('');
  let paper = $state(load<Paper>('paper', usualPaper()));
  const choices = untrack(() => Object.entries(kit.sizes ?? {}));
  const sizes = $state(Object.fromEntries(choices.map(([key, { usual }]) => [key, usual])));
  let room = $state(0);
  const left: Record<string, boolean> = $state({});

  const { draft, reference } = $derived(shown);
  const papers = $derived(Object.entries(PAPERS).filter(([key]) => key !== 'card' || kit.cardParts));
  const offered = $derived((paper === 'card' && kit.cardParts) || kit.parts);
  const parts = $derived(Object.keys(offered).filter((part) => !left[part]));
  const scale = $derived(Math.min(1, room / PAPERS[paper].width / PIXELS_PER_MM));

  provideStock({
    get paper(): Paper {
      return paper;
    },
    get scale(): number {
      return scale;
    },
  });

  $effect(() => printOn(PAPERS[paper]));
  $effect(() => {
    if (paper !== 'card') save('paper', paper);
  });

  async function choose(name: string, value: unknown): Promise<void> {
    const chosen = (settings = { ...settings, [name]: value });
    const answer = await printable({ ...draft, settings });
    if (chosen !== settings) return;
    error = answer.ok ? '' : answer.refusal.message;
    if (answer.ok) shown = answer.value;
  }
</script>

<div class="press wallpaper">
  <Bar {back} title={draft.title}>
    <button class="btn primary" disabled={!parts.length || !!error} onclick={() => print()}>
      <Icon name="print" />Print
    </button>
  </Bar>
  <main>
    <div class="sheet stack choices">
      <label class="field">
        <span>Paper</span>
        <select class="input" bind:value={paper}>
          {#each papers as [key, { label }] (key)}<option value={key}>{label}</option>{/each}
        </select>
      </label>
      {#each choices as [key, size] (key)}
        <label class="field">
          <span>{size.label}</span>
          <select class="input" bind:value={sizes[key]}>
            {#each size.choices as mm (mm)}<option value={mm}>{mm} mm ({(mm / 25.4).toFixed(1)} in)</option>{/each}
          </select>
        </label>
      {/each}
      <fieldset>
        <legend>What to print</legend>
        {#each Object.entries(offered) as [part, label] (part)}
          <label class="check">
            <input type="checkbox" bind:checked={() => !left[part], (on) => (left[part] = !on)} />{label}
          </label>
        {/each}
      </fieldset>
      <details>
        <summary>House rules</summary>
        <div class="stack"><HouseRules game={draft.game} values={settings} onchoose={choose} /></div>
      </details>
      {#if error}<p class="error-text" role="alert">{error}</p>{/if}
      <p class="aside-text">Print on one side, at 100% or “actual size”. Choose “Save as PDF” to keep the kit.</p>
    </div>
    <div class="kit" bind:clientWidth={room}>
      {#key [draft, paper, ...Object.values(sizes)]}
        <kit.Pages {draft} {reference} {parts} {sizes} />
      {/key}
    </div>
  </main>
</div>

<style>
  .choices {
    padding: 20px;
  }
  legend {
    padding: 8px 0;
    font-weight: 600;
  }
  @media screen {
    main {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 16px;
      padding: 12px;
    }
  }
  @media screen and (width >= 960px) {
    main {
      grid-template-columns: 22rem minmax(0, 1fr);
    }
    .choices {
      position: sticky;
      top: 12px;
      max-height: calc(100dvh - 80px);
      overflow-y: auto;
    }
  }
  @media print {
    .press {
      min-height: 0;
      background: none;
    }
    .choices {
      display: none;
    }
  }
</style>
