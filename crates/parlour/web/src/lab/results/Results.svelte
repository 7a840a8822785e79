<!-- @component A study's results, redrawn as they come in. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { games as entries } from '../../games';
  import type { Report } from '../../generated/lab';
  import ChoiceCard from '../../shell/new/ChoiceCard.svelte';
  import { announce } from '../../ui/messages.svelte';
  import Wins from '../charts/Wins.svelte';
  import type { Study } from '../study.svelte';
  import { command, count, games, mostEven, variantName, verdict } from '../words';
  import Next from './Next.svelte';
  import Variant from './Variant.svelte';

  const { study, game, onrule }: { study: Study; game: string; onrule: (rule: string) => void } = $props();
  let Charts = $state.raw<Component<{ report: Report }>>();

  onMount(async () => {
    Charts = (await entries.get(game)?.lab?.charts())?.default;
  });

  const reports = $derived(study.progress?.reports ?? []);
  const report = $derived(reports.at(study.variant));
  const played = $derived(report?.games ?? 0);
  const longest = $derived(Math.max(1, ...reports.map(({ length }) => length.counts.at(-1)?.turns ?? 0)));
  const over = $derived(study.progress?.over ?? study.error !== null);
  const headline = $derived.by(() => {
    if (!report || !played) return over ? 'No games to show' : 'Setting out the pieces…';
    return reports.length > 1 ? `${reports.length} variants compared` : verdict(report);
  });
  const status = $derived.by(() => {
    const each = reports.length > 1 ? ' of each' : '';
    if (!over) return `${count(played)} of ${games(study.asked.games)}${each} played.`;
    if (!report?.complete) return `Stopped after ${games(played)}${each}.`;
    return `${games(played)}${each} played in ${study.progress?.seconds.toFixed(1)} s.`;
  });

  $effect(() => {
    if (over) announce(`${status} ${headline}.`);
  });

  const onwatch = (game: number): void => void study.watch(game);
</script>

<header class="stack">
  <h2>{headline}</h2>
  <p class="aside-text" data-testid="status">
    {#if report}{report.title}.{/if}
    {status}
  </p>
  {#if over && played && reports.length > 1}
    {const even = $derived(mostEven(reports))}
    <p>
      {#if even}Nearest to even in these games: <b>{variantName(even)}</b>
      {:else}None is near to even: in each, most games were drawn.{/if}
    </p>
  {/if}
  {#if !over}
    <div class="progress">
      <progress aria-label="Games played" max={study.asked.games} value={played}></progress>
      <button class="btn" onclick={() => study.stop()}>Stop</button>
    </div>
  {/if}
</header>

{#if report && played}
  <section class="stack" aria-label="Who wins">
    <Wins {reports} />
    <p class="aside-text">Brackets and whiskers are 95% intervals. More games narrow them.</p>
    {#if reports.length === 1 && report.sides.every(({ level }) => level === entries.get(game)?.lab?.level)}
      <p class="aside-text">
        These computer players were chosen for speed. Stronger ones can shift the balance a long way, so try them before
        you change a rule.
      </p>
    {/if}
  </section>
  {#if reports.length > 1}
    <div class="choice-cards" role="radiogroup" aria-label="Variant to look into">
      {#each reports as other, n (n)}
        <ChoiceCard
          name="variant"
          title={variantName(other)}
          checked={n === study.variant}
          onchoose={() => study.choose(n)}
        >
          {verdict(other)}
        </ChoiceCard>
      {/each}
    </div>
  {/if}
  <Next {study} {report} {onwatch} />
  <Variant {report} {longest} {Charts} {onwatch} {onrule} />
  <p class="aside-text">
    The same study from a terminal: <code>{command(over ? { ...study.asked, games: played } : study.asked)}</code>
  </p>
{/if}

<div class="notices">
  <p role="status">
    {#if study.opening}<span>Playing game {study.opening} again for you to watch…</span>{/if}
  </p>
  {#if study.error}<p class="error-text" role="alert">{study.error}</p>{/if}
</div>

<style>
  header {
    gap: 4px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: clamp(1.5rem, 4vw, 2.1rem);
  }
  .progress {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  progress {
    flex: 1;
    height: 22px;
  }
  code {
    display: block;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .notices {
    position: sticky;
    bottom: 8px;
    margin-top: -24px;
  }
  [role='status'] span {
    display: block;
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--baize);
    color: var(--paper);
  }
</style>
