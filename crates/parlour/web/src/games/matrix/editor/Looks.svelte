<!-- @component How a card or place looks: one of the game's drawings, or the writer's own picture. -->
<script lang="ts">
  import Picture from '../art/Picture.svelte';
  import { PORTRAIT_KEYS } from '../art/portrait/looks';
  import { SCENERIES } from '../art/terrain/places';
  import { TREASURE_KEYS } from '../art/treasures';
  import { withValue } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import type { Pictured } from './chart';
  import OwnPicture from './OwnPicture.svelte';

  const { list, index }: { list: 'places' | 'characters' | 'treasures'; index: number } = $props();
  const work = theWork();
  const card = $derived(work.get([list, index]) as Pictured);
  const id = $props.id();
  const drawings = $derived([undefined, ...(list === 'characters' ? PORTRAIT_KEYS : TREASURE_KEYS)]);

  function draw(art?: string): void {
    work.set([list, index], withValue(withValue(card, ['art'], art), ['picture'], undefined));
  }
</script>

{#if list === 'places'}
  <div class="row">
    <label class="caption" for={id}>Scenery</label>
    <select
      class="input"
      {id}
      bind:value={() => card.art ?? '', (art) => work.set([list, index, 'art'], art || undefined)}
    >
      <option value="">Plain</option>
      {#each Object.entries(SCENERIES) as [key, label] (key)}<option value={key}>{label}</option>{/each}
    </select>
  </div>
{:else}
  <details>
    <summary class="caption">Choose a drawing</summary>
    <div class="row">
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
    </div>
  </details>
{/if}
<OwnPicture path={[list, index, 'picture']} use="card" />

<style>
  .drawing {
    width: 52px;
    height: 52px;
    border: 1px solid var(--ink);
  }
  select {
    flex: 1;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--velvet);
  }
</style>
