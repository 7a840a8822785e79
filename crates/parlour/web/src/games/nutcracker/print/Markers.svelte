<!-- @component Cheese, shoes, things to pick up, and a marker for each state that a figure can be in. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { ThingView, View } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Cheese from '../art/Cheese.svelte';
  import Clock from '../art/Clock.svelte';
  import Figure from '../art/Figure.svelte';
  import Shoe from '../art/Shoe.svelte';
  import Thing from '../art/Thing.svelte';
  import { cannonOf } from '../scene';
  import { fit } from '../../../print/fit';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { upTo } from '../../../print/paper';

  const { opening }: { opening: View } = $props();
  const { absent, things, cheeses } = $derived(opening.script);

  interface Marker {
    label: string;
    figure?: ComponentProps<typeof Figure>;
    thing?: ThingView;
    token?: 'clock' | 'shoe' | 'cheese';
  }

  const times = (count: number, marker: Marker): Marker[] => upTo(count).map(() => marker);
  const markers: Marker[] = $derived([
    ...times(16, { label: 'Stunned', figure: { kind: 'mice', pose: 'stunned' } }),
    ...times(16, { label: 'Fleeing', figure: { kind: 'mice', pose: 'fleeing' } }),
    ...times(16, { label: 'Fallen', figure: { kind: 'soldiers', pose: 'fallen' } }),
    ...times(8, { label: 'Rallied', figure: { kind: 'mice', pose: 'rallied' } }),
    ...times(1, { label: 'Turn', token: 'clock' }),
    ...times(absent.length > 0 ? 0 : opening.shoes, { label: 'Shoe', token: 'shoe' }),
    ...times(Number(!absent.includes('clara')), { label: 'Captive', figure: { kind: 'clara', pose: 'captive' } }),
    ...(opening.cannon
      ? [
          ...times(cannonOf(opening).length, { label: 'Captured', figure: { kind: 'cannon', pose: 'captured' } }),
          ...times(Math.min(cheeses ?? 7, 40), { label: 'Cheese', token: 'cheese' }),
          ...times(12, { label: 'Feasting', figure: { kind: 'mice', pose: 'feasting' } }),
        ]
      : []),
    ...things.map((thing) => ({ label: capitalised(thing.name), thing })),
  ]);
</script>

<Cutouts items={markers} size={{ width: 23, height: 23 }}>
  {#snippet face({ label, figure, thing, token })}
    <div>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {#if thing}
          <Thing picture={thing.picture} />
        {:else if figure}
          <Figure {...figure} />
        {:else if token === 'cheese'}
          <Cheese />
        {:else if token === 'shoe'}
          <Shoe />
        {:else}
          <Clock night={0} />
        {/if}
      </svg>
      <span {@attach fit}>{label}</span>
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
