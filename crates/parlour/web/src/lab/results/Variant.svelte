<!-- @component Everything about one variant but its wins. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Report } from '../../generated/lab';
  import Lengths from '../charts/Lengths.svelte';
  import { sideColour } from '../charts/paint';
  import Shares, { type Row } from './Shares.svelte';

  interface Props {
    report: Report;
    /** The longest game of any variant. */
    longest: number;
    /** The game's own charts, if it has any. */
    Charts: Component<{ report: Report }> | undefined;
    onwatch: (game: number) => void;
    onrule: (rule: string) => void;
  }

  const { report, longest, Charts, onwatch, onrule }: Props = $props();
  const { mean, median, counts } = $derived(report.length);
  const title = (id: string | null): string | undefined => report.sides.find((side) => side.id === id)?.title;

  const endings: Row[] = $derived(
    report.endings.map(({ id, label, winner, rate, example }) => ({
      label,
      note: winner ? `Won by ${title(winner)}` : 'Drawn',
      share: rate,
      colour: sideColour(report, winner),
      example: id === 'unfinished' ? null : example,
    })),
  );
  const rules: Row[] = $derived(
    report.rules.map(({ label, rule, times, per_game, rate, example }) => ({
      label,
      note: times ? `${per_game < 0.005 ? 'Under 0.01' : per_game.toFixed(2)} a game` : 'Never',
      rule,
      share: rate,
      colour: '#c28f2c',
      example,
    })),
  );
  const half = $derived(Math.ceil(rules.length / 2));
</script>

<div class="panels">
  <div class={Charts ? 'stack' : 'panels'}>
    <section class="stack">
      <h3 class="ruled">How it ends</h3>
      <Shares heading="Ending" rows={endings} {onwatch} {onrule} />
    </section>
    <section class="stack">
      <h3 class="ruled">How long it takes</h3>
      {#if counts.length > 1}
        <Lengths {report} {longest} />
        <p class="aside-text">
          {mean.value.toFixed(1)} turns on average ({mean.low.toFixed(1)}–{mean.high.toFixed(1)}). Half are over by turn
          {median}; the shortest took {counts[0].turns} and the longest {counts[counts.length - 1].turns}.
        </p>
      {:else}<p>Every game ended in turn {median}.</p>{/if}
    </section>
  </div>
  {#if Charts}
    <div class="stack">
      <Charts {report} />
    </div>
  {/if}
</div>

<section class="stack">
  <h3 class="ruled">How often each rule fires</h3>
  <div class="panels">
    {#each [rules.slice(0, half), rules.slice(half)] as rows, n (n)}
      <Shares heading="What happens" {rows} {onwatch} {onrule} />
    {/each}
  </div>
</section>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    align-items: start;
    gap: 24px 32px;
  }
  div.stack {
    gap: 24px;
  }
</style>
