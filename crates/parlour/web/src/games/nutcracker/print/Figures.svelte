<!-- @component Standing figures: two faces head to head, and a foot at each end. -->
<script lang="ts">
  import Mark from '../editor/Mark.svelte';
  import type { BattleDraft } from '../draft';
  import { capitalised } from '../../../shell/words';
  import Cutouts from '../../../print/Cutouts.svelte';
  import { fit } from '../../../print/fit';
  import { upTo } from '../../../print/paper';

  const { draft, square }: { draft: BattleDraft; square: number } = $props();
  /** Two stand abreast in a square, unless that would make them too small to fold. */
  const width = $derived(Math.max(14, Math.min(38, Math.floor(square * 0.39))));

  const figures = $derived.by(() => {
    const { names, forces, presents } = draft;
    const troop = (mark: string, name: string, count: number): [string, string][] =>
      upTo(count).map((n) => [mark, count > 1 ? `${name} ${n + 1}` : name]);
    return [
      ...troop('C', names.clara, 1),
      ...troop('P', names.prince, 1),
      ...troop('G', 'Cannon', Number(forces.cannon)),
      ...troop('S', names.soldier, forces.soldiers),
      ...troop('K', names.king, 1),
      ...troop('M', names.mouse, forces.mice),
      ...troop('#', 'Present', presents),
    ].map(([mark, name], variety) => ({ mark, name, variety }));
  });
</script>

<Cutouts items={figures} size={{ width, height: width * 3.5 }}>
  {#snippet face({ mark, name, variety })}
    <div class={['figure', { raider: 'KM'.includes(mark) }]}>
      <span class="foot"></span>
      <svg viewBox="0 -15 100 115" class="back" aria-hidden="true"><Mark {mark} {variety} /></svg>
      <svg viewBox="0 -15 100 115" aria-hidden="true"><Mark {mark} {variety} /></svg>
      <span class="foot"><span {@attach fit}>{capitalised(name)}</span></span>
    </div>
  {/snippet}
</Cutouts>

<style>
  .figure {
    display: grid;
    grid-template: minmax(0, 60fr) repeat(2, minmax(0, 115fr)) minmax(0, 60fr) / minmax(0, 1fr);
    outline: 0.15mm solid #555;
  }
  svg {
    width: 100%;
    height: 100%;
    border-bottom: 0.25mm dotted #555;
  }
  .back {
    border-top: 0.25mm dotted #555;
    scale: 1 -1;
  }
  .foot {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.6mm;
    background: #f8e3df;
  }
  .raider .foot {
    background: #e3e2ea;
  }
  .foot span {
    font-size: 8pt;
    line-height: 1.2;
    text-align: center;
  }
</style>
