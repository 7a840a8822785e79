<!-- @component A card for each part, to say who goes next (N9). -->
<script lang="ts">
  import type { Part, View } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Figure from '../art/Figure.svelte';
  import { speakerOf } from '../scene';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { fit } from '../../../print/fit';

  const { opening }: { opening: View } = $props();
  const { names, script } = $derived(opening);
  const has = (part: Part): boolean => !script.absent.includes(part);
  const DEEDS: Record<Part, string> = $derived({
    clara: 'Move two squares, and help someone up.',
    prince: `Move two squares, help up, ${opening.box_open ? '' : 'open the box, '}and fight.`,
    soldiers: `Move each one, ${opening.cannon ? 'fire the cannon, ' : ''}and fight.`,
    king: has('prince') ? 'Move two squares, rouse or rally, and duel.' : 'Move two squares, and rouse or rally.',
    mice: 'Move each one, and fight.',
  });
</script>

<Cutouts items={(Object.keys(DEEDS) as Part[]).filter(has)} size={{ width: 63, height: 88 }}>
  {#snippet face(kind)}
    <article {@attach fit}>
      <h2>{capitalised(names[kind])}</h2>
      <svg viewBox="0 -6 100 108" aria-hidden="true"><Figure {...speakerOf(opening, kind)} {kind} /></svg>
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
