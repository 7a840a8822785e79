<!-- @component Cheese, shoes, and a marker for each state that a figure can be in. -->
<script lang="ts">
  import type { BattleDraft } from '../draft';
  import Cheese from '../art/Cheese.svelte';
  import Clock from '../art/Clock.svelte';
  import Figure from '../art/Figure.svelte';
  import Shoe from '../art/Shoe.svelte';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { upTo } from '../../../print/paper';

  const { draft }: { draft: BattleDraft } = $props();
  const POSES = {
    Stunned: { kind: 'mice', pose: 'stunned' },
    Fleeing: { kind: 'mice', pose: 'fleeing' },
    Rallied: { kind: 'mice', pose: 'rallied' },
    Feasting: { kind: 'mice', pose: 'feasting' },
    Fallen: { kind: 'soldiers', pose: 'fallen' },
    Captive: { kind: 'clara', pose: 'captive' },
    Captured: { kind: 'cannon', pose: 'captured' },
  } as const;
  const counts = $derived({
    ...{ Stunned: 16, Fleeing: 16, Fallen: 16, Rallied: 8, Shoe: 2, Captive: 1, Turn: 1 },
    ...(draft.forces.cannon && { Captured: 1, Cheese: 7, Feasting: 12 }),
  });
  const markers = $derived(Object.entries(counts).flatMap(([label, count]) => upTo(count).map(() => label)));
</script>

<Cutouts items={markers} size={{ width: 23, height: 23 }}>
  {#snippet face(label)}
    {const figure = $derived(Object.entries(POSES).find(([name]) => name === label)?.[1])}
    <div>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {#if figure}<Figure {...figure} />{:else if label === 'Cheese'}<Cheese />{:else if label === 'Shoe'}<Shoe
          />{:else}<Clock night={0} />{/if}
      </svg>
      {label}
    </div>
  {/snippet}
</Cutouts>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    outline: 0.15mm solid #555;
    font-size: 8.5pt;
  }
  svg {
    width: 16mm;
    overflow: visible;
  }
</style>
