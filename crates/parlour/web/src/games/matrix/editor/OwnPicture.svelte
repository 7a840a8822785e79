<!-- @component Takes, shows and removes the writer's own picture for a card or for the map. -->
<script lang="ts">
  import Faults from '../../../editor/fields/Faults.svelte';
  import { pathText, type Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { imageOf } from './chart';
  import { photograph, type Use } from './photograph';

  const { path, use }: { path: Path; use: Use } = $props();
  const work = theWork();
  const picture = $derived(work.get(path) as string | undefined);
  const noun = $derived(use === 'map' ? 'map' : 'picture');
  let error = $state('');

  async function upload(file: File): Promise<void> {
    const at = path;
    const url = await photograph(file, use);
    error = url ? '' : `${file.name} is not a picture that can be used. Choose a PNG, JPEG or WebP.`;
    if (url) work.set(at, url);
  }
</script>

<div class="row" data-path={pathText(path)}>
  {#if imageOf(picture)}<img src={picture} alt="Your own" />{/if}
  <FileButton accept="image/png,image/jpeg,image/webp" onfile={upload}>Use my own {noun}…</FileButton>
  {#if picture}<button class="btn" onclick={() => work.set(path, undefined)}>Remove the {noun}</button>{/if}
</div>
{#if error}<p class="error-text" role="alert">{error}</p>{/if}
<Faults {path} />

<style>
  img {
    max-width: 104px;
    height: 52px;
    box-shadow: 0 0 0 3px var(--velvet);
    object-fit: cover;
  }
</style>
