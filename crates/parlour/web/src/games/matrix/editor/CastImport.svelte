<!-- @component Takes a cast from a spreadsheet, as pasted cells or a file. -->
<script lang="ts">
  import { listed } from '../../../shell/words';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { MatrixDraft } from '../draft';
  import { addCast } from './cast';
  import FileButton from '../../../editor/FileButton.svelte';
  import { theWork } from '../../../editor/work.svelte';
  import { namesIn, sidesCanLead, withSidesAsFactions } from './lists';

  const { draft, onclose }: { draft: MatrixDraft; onclose: () => void } = $props();
  const work = theWork();
  const EXAMPLE = 'name\tdescription\tplace\nAda\tA clever clerk\tThe bank';
  let cells = $state('');
  /** Whether the list brought the first sides. */
  let added = $state(false);
  let error = $state('');
  let notes = $state.raw<string[]>([]);

  async function take(list: string | File): Promise<void> {
    const answer = await addCast(draft, list);
    error = answer.ok ? '' : answer.refusal.message;
    if (!answer.ok) return;
    added = !draft.sides?.length;
    work.change(answer.value.draft);
    notes = answer.value.notes;
  }

  function lead(): void {
    work.change(withSidesAsFactions(draft));
    work.sought = ['factions', 0];
    onclose();
  }
</script>

<Dialog title="A cast from a spreadsheet" {onclose}>
  <div class="stack">
    {#if notes.length}
      <div role="status">
        {#each notes as note, n (n)}<p>{note}</p>{/each}
      </div>
      {#if added && sidesCanLead(draft)}
        <h3>How are {listed(namesIn(draft, 'sides'))} played?</h3>
        <button class="btn way" onclick={lead}>
          As factions <small>Each player openly leads one, with a private brief and objectives.</small>
        </button>
        <button class="btn way" onclick={onclose}>
          As secret sides <small>Each player picks one character, and serves a side in secret.</small>
        </button>
      {:else}<button class="btn primary" onclick={onclose}>Done</button>{/if}
    {:else}
      <p class="aside-text">
        Head the columns <b>name</b> and <b>description</b>, and if you wish <b>place</b>, <b>side</b> (or
        <b>faction</b>) and
        <b>traits</b>. New places are made for you. Someone already in the cast is brought up to date.
      </p>
      <textarea class="input" rows="7" aria-label="Paste the cells here" placeholder={EXAMPLE} bind:value={cells}
      ></textarea>
      {#if error}<p class="error-text" role="alert">{error}</p>{/if}
      <div class="line">
        <button class="btn primary" disabled={!cells.trim()} onclick={() => take(cells)}>Add these</button>
        <FileButton accept=".csv,.tsv,.txt" onfile={take}>Open a CSV or TSV file…</FileButton>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  h3,
  p {
    margin: 0;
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
