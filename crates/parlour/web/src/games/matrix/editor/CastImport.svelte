<!-- @component Takes a cast from a spreadsheet, as pasted cells or a file, and shows it before adding it. -->
<script lang="ts">
  import { withLines, type Answer } from '../../../api/answer';
  import { theWork } from '../../../editor/work.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { takeFocus } from '../../../ui/focus';
  import { listed } from '../../../ui/words';
  import type { MatrixDraft } from '../draft';
  import { ENCODINGS, withCast, type Cast } from './cast';
  import { namesIn, sidesCanLead, withSidesAsFactions } from './lists';

  const { draft, onclose }: { draft: MatrixDraft; onclose: () => void } = $props();
  const work = theWork();
  const EXAMPLE = 'name\tdescription\tplace\nAda\tA clever clerk\tThe bank';
  let cells = $state('');
  let list = $state.raw<string | File>();
  let encoding = $state('');
  let answer = $state.raw<Answer<Cast>>();
  /** Whether the list has been added, and brought the first sides. */
  let asking = $state(false);

  const cast = $derived(answer?.ok ? answer.value : undefined);
  const cards = $derived(cast?.names.flatMap((name) => cast.draft.characters?.find((it) => it.name === name) ?? []));
  /** Whether another encoding might read the file better. */
  const inDoubt = $derived.by(() => {
    if (!(list instanceof File) || !answer) return false;
    return Boolean(encoding || (answer.ok ? answer.value.encoding : answer.refusal.field === 'encoding'));
  });

  // The draft may change meanwhile, in another tab.
  $effect(() => {
    let wanted = true;
    if (list && !asking) void withCast(draft, list, encoding || undefined).then((it) => wanted && (answer = it));
    return () => (wanted = false);
  });

  function read(next?: string | File): void {
    [list, encoding, answer] = [next, '', next === list ? answer : undefined];
  }

  function add(added: MatrixDraft): void {
    asking = !draft.sides?.length && sidesCanLead(added);
    work.change(added);
    if (!asking) onclose();
  }

  function lead(): void {
    work.change(withSidesAsFactions(draft));
    work.sought = ['factions', 0];
    onclose();
  }
</script>

<Dialog title="A cast from a spreadsheet" {onclose}>
  <div class="stack">
    {#if asking}
      <h3 tabindex="-1" {@attach takeFocus}>How are {listed(namesIn(draft, 'sides'))} played?</h3>
      <button class="btn way" onclick={lead}>
        As factions <small>Each player openly leads one, with a private brief and objectives.</small>
      </button>
      <button class="btn way" onclick={onclose}>
        As secret sides <small>Each player picks one character, and serves a side in secret.</small>
      </button>
    {:else}
      {#if cast}
        <h3 tabindex="-1" {@attach takeFocus}>Are these right?</h3>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ul tabindex="0" aria-label="The cast">
          {#each cards ?? [] as { name, description, place, side, faction } (name)}
            <li>
              <b dir="auto">{name}</b>
              <small dir="auto">{[description, place, side ?? faction].filter(Boolean).join(' · ')}</small>
            </li>
          {/each}
        </ul>
        {#each cast.notes as note, n (n)}<p class="aside-text">{note}</p>{/each}
      {:else}
        <p class="aside-text">
          A list of names will do. For more, head the columns <b>name</b>, <b>description</b>, <b>place</b>,
          <b>side</b> (or <b>faction</b>) and <b>traits</b>. New places are made for you. Someone already in the cast is
          brought up to date.
        </p>
        <textarea class="input" rows="7" aria-label="Paste the cells here" placeholder={EXAMPLE} bind:value={cells}
        ></textarea>
        {#if answer && !answer.ok}<p class="error-text" role="alert">{withLines(answer.refusal)}</p>{/if}
      {/if}
      {#if inDoubt}
        <label class="field">
          <span>Encoding <small>If any letters are wrong, try another.</small></span>
          <select class="input" bind:value={encoding}>
            <option value="">The likeliest</option>
            {#each Object.entries(ENCODINGS) as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        </label>
      {/if}
      <div class="row">
        {#if cast}
          <button class="btn primary" onclick={() => add(cast.draft)}>Add these</button>
          <button class="btn" onclick={() => read()}>Go back</button>
        {:else}
          <button class="btn primary" disabled={!cells.trim()} onclick={() => read(cells)}>Read the list</button>
          <FileButton accept=".xlsx,.ods,.csv,.tsv,.txt" onfile={read}>Open a spreadsheet…</FileButton>
        {/if}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  ul {
    max-height: 36vh;
    overflow: auto;
    list-style: none;
  }
  li {
    padding-block: 4px;
    overflow: hidden;
    border-bottom: 1px solid #0002;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li small {
    margin-inline-start: 6px;
  }
  .way {
    display: grid;
    justify-content: start;
    gap: 0;
    padding-block: 8px;
    text-align: start;
  }
  small {
    font-weight: 400;
  }
  textarea {
    white-space: pre;
    tab-size: 16;
  }
  .error-text {
    white-space: pre-line;
  }
</style>
