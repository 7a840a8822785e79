<!-- @component Chooses a scenario to edit or to print: a kept draft, a blank, one of the server's, or a file. -->
<script lang="ts">
  import { withLines, type Answer } from '../api/answer';
  import { keepAsking } from '../api/keepAsking.svelte';
  import { listScenarios } from '../api/lobby';
  import { games, isChapter } from '../games';
  import type { ScenarioEntry } from '../generated/server';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { readDraft, readNamed, settled, type Opened } from './draft';
  import { forgetDraft, keepDraft, newDraftId, savedDrafts, type SavedDraft } from './savedDrafts';
  import Emblem from './Emblem.svelte';

  const { purpose }: { purpose: 'editor' | 'print' } = $props();
  const editing = $derived(purpose === 'editor');
  const heading = $derived(editing ? 'Write a scenario' : 'Print and play');
  const kindOf = (game: string): string => games.get(game)?.kind ?? game;
  const hrefOf = (id: string): string => (editing ? `#/editor/${id}` : `#/print?draft=${id}`);

  const scenarios = keepAsking(listScenarios);
  const listed = $derived(scenarios.answer);
  let drafts = $state.raw<SavedDraft[]>();
  let doomed = $state.raw<SavedDraft | null>(null);
  let partial = $state.raw<Opened | null>(null);
  let error = $state<string | null>(null);

  /** Set from the first tap, so that a second makes no second draft. */
  let opening = false;

  void savedDrafts().then((saved) => (drafts = saved));

  async function open({ draft }: Opened): Promise<void> {
    if (opening) return;
    opening = true;
    const id = newDraftId();
    await keepDraft(id, draft, 0);
    location.assign(hrefOf(id));
  }

  async function begin(reading: Promise<Answer<Opened>>): Promise<void> {
    const answer = await reading;
    error = answer.ok ? null : withLines(answer.refusal);
    if (answer.ok && answer.value.left_out.length) partial = answer.value;
    else if (answer.ok) await open(answer.value);
  }

  function choose(name: string): void {
    if (editing) void begin(readNamed(name));
    else location.assign(`#/print/${encodeURIComponent(name)}`);
  }

  async function forget({ id }: SavedDraft): Promise<void> {
    await forgetDraft(id);
    drafts = await savedDrafts();
  }
</script>

{#snippet choice(game: string, title: string, note: string, onclick: () => void)}
  <button class="choice" {onclick}>
    <Emblem {game} {title} /><span class="titled"><b>{title}</b> <small>{note}</small></span>
  </button>
{/snippet}

{#snippet shelf(entries: ScenarioEntry[])}
  <ul>
    {#each entries as { name, game, about } (name)}
      <li>{@render choice(game, about.title, kindOf(game), () => choose(name))}</li>
    {/each}
  </ul>
{/snippet}

<svelte:head><title>{heading} · Parlour</title></svelte:head>

<main class="wallpaper">
  <div class="sheet">
    <header>
      <a class="btn quiet" href="#/" aria-label="Back to the parlour"><Icon name="back" /></a>
      <h1 tabindex="-1" {@attach takeFocus}>{heading}</h1>
    </header>
    {#if drafts?.length}
      <h2 class="ruled">Your drafts</h2>
      <ul>
        {#each drafts as kept (kept.id)}
          {const title = $derived(kept.draft.title || 'Untitled')}
          {const when = $derived(
            new Date(kept.changed).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
          )}
          <li>
            {@render choice(kept.draft.game, title, `${kindOf(kept.draft.game)} · ${when}`, () =>
              location.assign(hrefOf(kept.id)),
            )}
            {#if editing}
              <IconButton icon="close" label="Delete {title}" onclick={() => (doomed = kept)} />
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if editing && drafts}
      <h2 class="ruled">Start afresh</h2>
      <ul>
        {#each games as [game, { blank }] (game)}
          <li>
            {@render choice(game, blank.title, blank.note, () => begin(settled({ game, format: 1, ...blank.fields })))}
          </li>
        {/each}
      </ul>
    {/if}
    <h2 class="ruled">{editing ? 'Start from a copy' : 'Choose a game'}</h2>
    {#if listed?.ok}
      {const chapters = $derived(listed.value.filter(isChapter))}
      {@render shelf(listed.value.filter((entry) => !isChapter(entry)))}
      {#if chapters.length > 0}
        <details><summary>The story’s chapters ({chapters.length})</summary>{@render shelf(chapters)}</details>
      {/if}
    {:else if listed}<p class="error-text" role="alert">{listed.refusal.message}</p>{/if}
    <FileButton accept=".toml,.txt" onfile={(file) => begin(readDraft(file))}>Open a scenario file…</FileButton>
    {#if error}<p class="error-text" role="alert">{error}</p>{/if}
  </div>
</main>

{#if doomed}
  {const kept = $derived(doomed)}
  <Confirm
    title="Delete this draft?"
    text="“{kept.draft
      .title}” will be gone from this browser. Files that you downloaded, and games under way, are not touched."
    verb="Delete"
    onconfirm={() => forget(kept)}
    onclose={() => (doomed = null)}
  />
{:else if partial}
  {const opened = $derived(partial)}
  <Dialog title="Part of this file cannot be read" onclose={() => (partial = null)}>
    <div class="stack">
      {#each opened.left_out as { line, message }, n (n)}<p>Line {line}: {message}</p>{/each}
      <button class="btn primary" onclick={() => open(opened)}>Open the rest</button>
    </div>
  </Dialog>
{/if}

<style>
  main {
    padding: clamp(8px, 4vw, 48px) 8px;
  }
  .sheet {
    display: grid;
    gap: 16px;
    max-width: 50rem;
    margin: auto;
    padding: 16px clamp(16px, 4vw, 36px) 32px;
  }
  header,
  li {
    display: flex;
    align-items: center;
  }
  .quiet {
    padding: 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 10px;
  }
  li {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-bright);
  }
  li:hover {
    border-color: var(--velvet);
  }
  .choice {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    padding: 10px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .error-text {
    white-space: pre-line;
  }
</style>
