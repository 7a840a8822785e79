<!-- @component Takes a cast from a spreadsheet, as pasted cells or a file. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { addCast } from '../draft';
  import FileButton from '../FileButton.svelte';
  import { theWork } from '../work.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const work = theWork();
  const EXAMPLE = 'name\tdescription\tplace\nAda\tA clever clerk\tThe bank';
  let cells = $state('');
  let error = $state('');
  let notes = $state.raw<string[]>([]);

  async function take(list: string | File): Promise<void> {
    const answer = await addCast(work.draft, list);
    error = answer.ok ? '' : answer.refusal.message;
    if (!answer.ok) return;
    work.change(answer.value.draft);
    notes = answer.value.notes;
  }
</script>

<Dialog title="A cast from a spreadsheet" {onclose}>
  <div class="stack">
    {#if notes.length}
      <div role="status">
        {#each notes as note, n (n)}<p>{note}</p>{/each}
      </div>
      <button class="btn primary" onclick={onclose}>Done</button>
    {:else}
      <p class="aside-text">
        Head the columns <b>name</b> and <b>description</b>, and if you wish <b>place</b>, <b>side</b> and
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
  textarea {
    white-space: pre;
    tab-size: 16;
  }
  .error-text {
    white-space: pre-line;
  }
</style>
