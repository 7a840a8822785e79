<!-- @component How a card or place looks: one of the game's drawings, or the writer's own picture. -->
<script lang="ts">
  import Picture from '../../games/matrix/art/Picture.svelte';
  import { PORTRAIT_KEYS } from '../../games/matrix/art/portrait/looks';
  import { TREASURE_KEYS } from '../../games/matrix/art/treasures';
  import Faults from '../fields/Faults.svelte';
  import FileButton from '../FileButton.svelte';
  import { withValue } from '../path';
  import { theWork } from '../work.svelte';
  import { imageOf, type Pictured } from './chart';

  const { list, index }: { list: 'places' | 'characters' | 'treasures'; index: number } = $props();
  const work = theWork();
  const card = $derived(work.get([list, index]) as Pictured);
  const image = $derived(imageOf(card.picture));
  const drawings = $derived([undefined, ...(list === 'characters' ? PORTRAIT_KEYS : TREASURE_KEYS)]);
  const SCENERY = { saxony: 'Farmland', prussia: 'Forest', dresden: 'A city', fortress: 'A fort', palace: 'A palace' };
  /** Sharp on a printed card, and small enough for a whole cast to fit in a file. */
  const SIDE = 320;
  let error = $state('');

  function draw(art?: string): void {
    work.set([list, index], withValue(withValue(card, ['art'], art), ['picture'], undefined));
  }

  /** Only the pixels are kept: the middle square, drawn afresh as a JPEG. */
  async function upload(file: File): Promise<void> {
    const photo = await createImageBitmap(file).catch(() => null);
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const pen = canvas.getContext('2d');
    error = photo ? '' : `${file.name} is not a picture that can be used. Choose a PNG, JPEG or WebP.`;
    if (!photo || !pen) return;
    const side = Math.min(photo.width, photo.height);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.drawImage(photo, (photo.width - side) / 2, (photo.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
    work.set([list, index, 'picture'], canvas.toDataURL('image/jpeg', 0.8));
  }
</script>

<details data-path="{list}[{index}].picture">
  <summary class="caption">{list === 'places' ? 'Scenery and picture' : 'Picture'}</summary>
  <div class="line">
    {#if list === 'places'}
      <select
        class="input"
        aria-label="Scenery"
        bind:value={() => card.art ?? '', (art) => work.set([list, index, 'art'], art || undefined)}
      >
        <option value="">Plain</option>
        {#each Object.entries(SCENERY) as [key, label] (key)}<option value={key}>{label}</option>{/each}
      </select>
    {:else}
      {#each drawings as art (art)}
        <button
          class="drawing"
          aria-label="Drawing: {art ?? 'the usual one'}"
          aria-pressed={!card.picture && (card.art ?? undefined) === art}
          onclick={() => draw(art)}
        >
          <Picture kind={list === 'characters' ? 'character' : 'treasure'} {art} name={card.name} />
        </button>
      {/each}
    {/if}
    {#if image}<img class="drawing" src={image} alt="Your own" />{/if}
    <FileButton accept="image/png,image/jpeg,image/webp" onfile={upload}>Use my own picture…</FileButton>
    {#if card.picture}<button class="btn" onclick={() => draw(card.art ?? undefined)}>Remove the picture</button>{/if}
  </div>
</details>
{#if error}<p class="error-text" role="alert">{error}</p>{/if}
<Faults path={[list, index, 'picture']} />

<style>
  details > summary {
    padding: 10px 0;
    cursor: pointer;
  }
  .drawing {
    width: 52px;
    height: 52px;
    padding: 0;
    border: 1px solid var(--ink);
  }
  img,
  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--velvet);
  }
</style>
