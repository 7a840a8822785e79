<!-- @component Who contributed what, to read or to save as a spreadsheet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Contribution } from '../../generated/server';
  import { csv } from '../../ui/csv';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import { counted } from '../../ui/words';
  import type { PanelProps } from '../table/panels/panel';
  import { titleAt } from './teams';

  const { room, info, onclose }: PanelProps = $props();
  const ready = $derived(!!room.managing);
  const asking = $derived(ready ? untrack(() => room.managing?.api.contributions()) : undefined);
  const team = ({ seat }: Contribution): string => (seat === null ? 'Watching' : titleAt(info, seat));
  const sorted = (all: Contribution[]): Contribution[] =>
    [...all].sort((a, b) => (a.seat ?? Infinity) - (b.seat ?? Infinity) || 0);
  const counts = (it: Contribution): [number, string, string][] => [
    [it.sent.length, 'argument', 'sent'],
    [it.words, 'word', 'drafted'],
    [it.moves, 'move', 'made'],
    [it.votes, 'vote', 'cast'],
    [it.talk, 'remark', 'in the game'],
    [it.team_talk, 'remark', 'to the team'],
  ];
  const argumentsOf = ({ sent, drafted }: Contribution): string[] => [...new Set([...drafted, ...sent])];

  function saveSheet(all: Contribution[]): void {
    const head = ['Name', 'Team', ...counts(all[0]).map(([, unit, how]) => `${unit}s ${how}`), 'Arguments'];
    const rows = all.map((it) => [
      it.name,
      team(it),
      ...counts(it).map(([count]) => count),
      argumentsOf(it).join('\n'),
    ]);
    download(`${info.title} - who did what.csv`, csv([head, ...rows]), 'text/csv');
  }
</script>

<Dialog title="Who did what" wide {onclose}>
  {#await asking then answer}
    {#if answer?.ok}
      {const all = $derived(sorted(answer.value.members))}
      <div class="stack">
        {#each all as work (work.member)}
          {const done = $derived(counts(work).filter(([count]) => count))}
          <section aria-label={work.name}>
            <h3><bdi>{work.name}</bdi> <small>{team(work)}</small></h3>
            <p class="aside-text">
              {done.map(([count, unit, how]) => `${counted(count, unit)} ${how}`).join(' · ') || 'Nothing yet.'}
            </p>
            {#each argumentsOf(work) as text (text)}<blockquote dir="auto">{text}</blockquote>{/each}
          </section>
        {/each}
        {#if all.length}
          <button class="btn" onclick={() => saveSheet(all)}><Icon name="download" />Save as a spreadsheet</button>
        {/if}
      </div>
    {:else if answer}
      <p class="error-text" role="alert">{answer.refusal.message}</p>
    {/if}
  {/await}
</Dialog>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
  small {
    color: var(--ink-soft);
    font: 0.9rem var(--sans);
  }
  blockquote {
    margin: 4px 0 0;
    padding-left: 10px;
    border-left: 3px solid var(--rule);
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }
</style>
