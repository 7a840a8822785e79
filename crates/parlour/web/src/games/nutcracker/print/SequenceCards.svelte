<!-- @component The five cards that say who goes next (N9). -->
<script lang="ts">
  import type { Names, Part } from '../../../generated/nutcracker';
  import Figure from '../art/Figure.svelte';
  import { capitalised } from '../../../shell/words';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { fit } from '../../../print/fit';

  const { names }: { names: Names } = $props();
  const DEEDS: Record<Part, string> = {
    clara: 'Move two squares, and help someone up.',
    prince: 'Move two squares, help up, open the box, and fight.',
    soldiers: 'Move one square each, fire the cannon, and fight.',
    king: 'Move two squares, rouse or rally, and duel.',
    mice: 'Move one square each, and fight.',
  };
</script>

<Cutouts items={Object.keys(DEEDS) as Part[]} size={{ width: 63, height: 88 }}>
  {#snippet face(kind)}
    <article {@attach fit}>
      <h2>{capitalised(names[kind])}</h2>
      <svg viewBox="0 -6 100 108" aria-hidden="true"><Figure {kind} /></svg>
      <p>{DEEDS[kind]}</p>
    </article>
  {/snippet}
</Cutouts>

<style>
  article {
    display: grid;
    align-content: space-between;
    margin: 3.5mm;
    padding: 3mm;
    border: 1mm double var(--velvet);
    border-radius: 3mm;
    text-align: center;
  }
  h2 {
    margin: 0;
    font-size: 1.6em;
  }
  svg {
    width: 100%;
    height: 11.5em;
  }
  p {
    margin: 0;
  }
</style>
