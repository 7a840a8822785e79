<!-- Choosing three secret signs for each bout. Whatever is not chosen is left to chance. -->
<script lang="ts">
  import type { Action, Sign as SignName, View } from '../../../generated/nutcracker';
  import Cameo from '../art/Cameo.svelte';
  import Figure from '../art/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sign from '../art/Sign.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { lookOf } from '../scene';
  import SignButtons from './SignButtons.svelte';
  import Tableau from './Tableau.svelte';

  const { view, onact }: { view: View; onact: (action: Action) => void } = $props();

  /** Three to a bout, in order. */
  let chosen: SignName[] = $state([]);

  const bouts = $derived(view.bouts.filter(({ mine }) => mine));
  const full = $derived(chosen.length === bouts.length * 3);
  const index = $derived(Math.min(Math.floor(chosen.length / 3), bouts.length - 1));
  const toy = $derived(view.figures[bouts[index]?.toy ?? 0]);
  const mouse = $derived(view.figures[bouts[index]?.mouse ?? 0]);

  /** With `alike`, the signs chosen so far are repeated through the remaining bouts. */
  function fight(alike: boolean): void {
    const sign = (i: number): SignName | null => chosen[alike ? i % chosen.length : i] ?? null;
    onact({
      type: 'signs',
      bouts: bouts.map((_, b) => [sign(b * 3), sign(b * 3 + 1), sign(b * 3 + 2)]),
    });
  }
</script>

<Tableau title="Bout {index + 1} of {bouts.length}{viewer.child ? '' : `, at ${toy?.at}`}" rule="N26">
  {#snippet actors()}
    {#if toy && mouse}
      <g transform="translate(36 16) scale(1.08)"><Figure {...lookOf(view, toy.id)} /></g>
      <g transform="translate(176 16) scale(1.08)">
        <Figure {...lookOf(view, mouse.id)} pose={mouse.condition} />
      </g>
    {/if}
  {/snippet}

  <div class="line">
    {#each [0, 1, 2] as round (round)}
      {const sign = $derived(chosen[index * 3 + round])}
      <span role="img" aria-label="Round {round + 1}: {sign ?? 'not chosen'}">
        {#if sign}<Cameo><Sign {sign} /></Cameo>{:else}?{/if}
      </span>
    {/each}
    <button
      type="button"
      class="key"
      aria-label="Take back the last sign"
      aria-disabled={chosen.length === 0}
      onclick={() => chosen.pop()}
    >
      <Icon name="undo" />
    </button>
  </div>
  <SignButtons open={!full} onchoose={(sign) => chosen.push(sign)} />
  <div class="line">
    {#if chosen.length >= 3 && !full}
      <button type="button" class="key" onclick={() => fight(true)}>The same for all</button>
    {/if}
    <button type="button" class="key gold" onclick={() => fight(false)}>
      {full ? 'Fight!' : `Leave ${chosen.length ? 'the rest' : 'it'} to chance`}
    </button>
  </div>
</Tableau>

<style>
  .line {
    --cameo: 34px;
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  span {
    display: grid;
    place-content: center;
    width: 44px;
    border: 2px dashed #a9743c;
    border-radius: 10px;
    font-weight: 700;
  }
  .gold {
    flex: 1;
  }
</style>
