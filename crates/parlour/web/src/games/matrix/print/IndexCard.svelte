<!-- @component The border and foot that every 3×5 inch card has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fit } from '../../../print/fit';

  const { kind, children }: { kind: string; children: Snippet } = $props();
  const INKS: Record<string, string> = { character: '#7a1a28', place: '#1f4d3c', treasure: '#7c5710' };
</script>

<article style:--tint={INKS[kind] ?? '#3b2b4f'}>
  <div {@attach fit}>{@render children()}</div>
  <footer>{kind}</footer>
</article>

<style>
  article {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    margin: 4.5mm;
    padding: 2.5mm 2.5mm 1mm;
    border: 1mm double var(--tint);
    border-radius: 2mm;
  }
  div {
    display: flex;
    flex-direction: column;
    font-size: 12.5pt;
  }
  footer {
    color: var(--tint);
    font-size: 7.5pt;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
