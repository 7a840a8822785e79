<!-- @component One draft: its game's editor, its problems, and what can be done with it. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { studyScenario } from '../lab/link';
  import { offerScenario } from '../shell/route';
  import { download } from '../ui/download';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { toast } from '../ui/messages.svelte';
  import Bar from './Bar.svelte';
  import type { Draft } from './draft';
  import Problems from './Problems.svelte';
  import { onKeptElsewhere, type SavedDraft } from './savedDrafts';
  import { provideWork, Work } from './work.svelte';
  import './editor.css';

  const { saved, Forms }: { saved: SavedDraft; Forms: Component<{ draft: Draft }> } = $props();
  const work = provideWork(untrack(() => new Work(saved)));
  const { keeper } = work;
  let listing = $state(false);

  $effect(() => history.replaceState(null, '', `#/editor/${keeper.id}`));
  $effect(() => onKeptElsewhere((id) => id === keeper.id && void work.catchUp()));

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (keeper.state !== 'saved') event.preventDefault();
  }

  async function save(): Promise<void> {
    const text = await work.check();
    const stem = work.draft.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scenario'];
    if (text) download(`${stem.join('-')}.toml`, text, 'application/toml');
  }

  /** Goes on only with a draft that can be played. */
  async function ifSound(next: (text: string) => void): Promise<void> {
    const [text] = await Promise.all([work.check(), keeper.idle]);
    listing = work.problems.length > 0;
    if (listing) toast('There is something to mend first.');
    else if (text) next(text);
  }
</script>

<svelte:window {onbeforeunload} />
<!-- A tab that was asleep has heard nothing. -->
<svelte:document onvisibilitychange={() => work.catchUp()} />

{#snippet tool(icon: IconName, label: string, onclick: () => void, disabled: boolean = false)}
  <button class="btn quiet" title={label} aria-label={label} {disabled} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

<div class="editor wallpaper">
  <Bar back="#/editor" title={work.draft.title || 'Untitled'}>
    {@render tool('undo', 'Undo', () => work.restore('past'), !work.past.length)}
    {#if work.future.length}{@render tool('next', 'Redo', () => work.restore('future'))}{/if}
    {@render tool('download', 'Download', save)}
    {@render tool('print', 'Print', () => ifSound(() => location.assign(`#/print?draft=${keeper.id}`)))}
    {@render tool('flask', 'Send to the Lab', () => ifSound(studyScenario))}
    <button class="btn primary" onclick={() => ifSound(offerScenario)}><Icon name="play" />Play</button>
  </Bar>
  <main class="stack">
    <Forms draft={work.draft} />
  </main>
  <Problems bind:listing />
</div>

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
  }
  main {
    position: relative;
    gap: 12px;
    padding: 8px;
    overflow-y: auto;
  }
  @media (width >= 960px) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 35rem) minmax(0, 1fr);
      padding: 12px;
    }
  }
  @media (width <= 959.9px) {
    span {
      display: none;
    }
  }
</style>
