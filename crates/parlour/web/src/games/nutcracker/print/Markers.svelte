<!-- @component Cheese, shoes, things to pick up, and a marker for each state that a figure can be in. -->
<script lang="ts">
  import type { ThingView, View } from '../../../generated/nutcracker';
  import Cheese from '../art/Cheese.svelte';
  import Clock from '../art/Clock.svelte';
  import Figure from '../art/Figure.svelte';
  import Shoe from '../art/Shoe.svelte';
  import Thing from '../art/Thing.svelte';
  import { cannonOf } from '../scene';
  import { capital } from '../words';
  import { fit } from '../../../print/fit';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { upTo } from '../../../print/paper';

  const { opening }: { opening: View } = $props();
  const POSES = {
    Stunned: { kind: 'mice', pose: 'stunned' },
    Fleeing: { kind: 'mice', pose: 'fleeing' },
    Rallied: { kind: 'mice', pose: 'rallied' },
    Feasting: { kind: 'mice', pose: 'feasting' },
    Fallen: { kind: 'soldiers', pose: 'fallen' },
    Captive: { kind: 'clara', pose: 'captive' },
    Captured: { kind: 'cannon', pose: 'captured' },
  } as const;
  const { absent, things } = $derived(opening.script);
  const counts = $derived({
    ...{ Stunned: 16, Fleeing: 16, Fallen: 16, Rallied: 8, Turn: 1 },
    ...{ Shoe: absent.length > 0 ? 0 : opening.shoes, Captive: Number(!absent.includes('clara')) },
    ...(opening.cannon && {
      Captured: cannonOf(opening).length,
      Cheese: Math.min(opening.script.cheeses ?? 7, 40),
      Feasting: 12,
    }),
  });
  const markers: (string | ThingView)[] = $derived([
    ...Object.entries(counts).flatMap(([label, count]) => upTo(count).map(() => label)),
    ...things,
  ]);
</script>

<Cutouts items={markers} size={{ width: 23, height: 23 }}>
  {#snippet face(label)}
    {const figure = $derived(Object.entries(POSES).find(([name]) => name === label)?.[1])}
    <div>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {#if typeof label !== 'string'}<Thing picture={label.picture} />{:else if figure}<Figure
            {...figure}
          />{:else if label === 'Cheese'}<Cheese />{:else if label === 'Shoe'}<Shoe />{:else}<Clock night={0} />{/if}
      </svg>
      <span {@attach fit}>{typeof label === 'string' ? label : capital(label.name)}</span>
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
  span {
    width: 21mm;
    height: 5mm;
    text-align: center;
  }
  svg {
    width: 16mm;
    overflow: visible;
  }
</style>
