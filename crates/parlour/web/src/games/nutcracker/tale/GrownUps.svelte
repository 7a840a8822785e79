<!-- For a parent: the stars as a file, and a fresh start for one child. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { download } from '../../../ui/download';
  import FileButton from '../../../ui/FileButton.svelte';
  import { takeFocus } from '../../../ui/focus';
  import Icon from '../../../ui/Icon.svelte';
  import { counted } from '../../../ui/words';
  import { FACES, read, starCount, written, type Album } from './album';
  import { faces } from './faces';
  import { progress } from './progress.svelte';

  const { onclose }: { onclose: () => void } = $props();
  /** A real file is under 1 kB. */
  const LARGEST = 100_000;
  let news: { text: string; failed?: boolean } | undefined = $state();
  let clearing = $state(false);
  /** It must be typed, so that no tapping by a child can lose her stars. */
  const PASSWORD = 'again';
  let typed = $state('');
  const name = $derived(faces[progress.child].name);
  const total = (album: Album): number => FACES.reduce((sum, face) => sum + starCount(album[face]), 0);

  async function open(file: File): Promise<void> {
    const result =
      file.size > LARGEST
        ? { fault: 'It is far too large to be a file of stars.' }
        : read(new Uint8Array(await file.arrayBuffer()));
    if ('fault' in result)
      return void (news = { text: `${file.name} could not be opened. ${result.fault}`, failed: true });
    const before = total(progress.album);
    progress.add(result.album);
    news = { text: `${counted(total(progress.album) - before, 'new star')} came from ${file.name}.` };
  }

  function clear(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim().toLowerCase() !== PASSWORD)
      return void (news = { text: `Type “${PASSWORD}” first.`, failed: true });
    progress.clear(progress.child);
    [clearing, typed, news] = [false, '', { text: `${name} starts again with no stars.` }];
  }
</script>

<Dialog title="For grown-ups" {onclose}>
  <p>
    Each child chooses a picture, and keeps her own stars and toys under it. They stay in this browser. To keep them
    safe or move them, save a file: opening it adds its stars and takes none away.
  </p>
  {#if !progress.kept}<p class="error-text">
      This browser is not storing the stars. Save a file before you close the page.
    </p>{/if}
  <div>
    <button class="btn" onclick={() => download('nutcracker-stars.json', written(progress.album), 'application/json')}>
      <Icon name="download" />Save the stars to a file
    </button>
    <FileButton accept=".json,application/json" onfile={open}>Open a file of stars</FileButton>
    {#if clearing}
      <form onsubmit={clear}>
        <label>
          {name} will lose {counted(starCount(progress.stars), 'star')} and every toy. The other children keep theirs. To
          go on, type “{PASSWORD}”.
          <input class="input" autocomplete="off" autocapitalize="none" bind:value={typed} {@attach takeFocus} />
        </label>
        <button class="btn quiet">Start again</button>
      </form>
    {:else}
      <button class="btn quiet" onclick={() => (clearing = true)}>Start again: {name}</button>
    {/if}
  </div>
  <p role="status" class={{ 'error-text': news?.failed }}>{news?.text}</p>
  <p>In a chapter, the spectacles show the grown-up’s view, with the rules and exact chances.</p>
</Dialog>

<style>
  p {
    margin: 0 0 12px;
    overflow-wrap: anywhere;
  }
  form,
  label {
    display: grid;
    gap: 6px;
  }
  div {
    display: grid;
    gap: 8px;
    margin-bottom: 12px;
  }
  .quiet {
    color: var(--danger);
  }
</style>
