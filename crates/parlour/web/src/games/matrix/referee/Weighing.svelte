<!-- @component Under pros and cons, the referee ticks the points that count and may add more. -->
<script lang="ts">
  import type { Point, Ruling } from '../../../generated/matrix';
  import { written } from '../argument/draft';
  import Points from '../player/Points.svelte';
  import { useSeat } from '../seat.svelte';
  import { nameOf, percent } from '../words';

  const { points, onrule }: { points: Point[]; onrule: (ruling: Ruling) => void } = $props();
  const seat = useSeat();
  const refused: Record<number, boolean> = $state({});
  let own = $state({ pros: [] as string[], cons: [] as string[] });
  const ruling = $derived({
    accept: points.flatMap((_, index) => (refused[index] ? [] : [index])),
    pros: written(own.pros),
    cons: written(own.cons),
  });
  const net = $derived(
    ruling.accept.reduce((sum, index) => sum + (points[index]?.pro ? 1 : -1), ruling.pros.length - ruling.cons.length),
  );
  const chances = $derived(seat.view.desk?.net_chances ?? []);
  const [, chance] = $derived(chances.findLast(([count]) => count <= net) ?? chances[0] ?? [0, 0]);
</script>

<fieldset>
  <legend>{points.length > 0 ? 'Tick the points that count' : 'Nobody gave a reason for or against.'}</legend>
  {#each points as { pro, text, by }, index (index)}
    <div>
      <label class="check">
        <input type="checkbox" bind:checked={() => !refused[index], (counts) => (refused[index] = !counts)} />
        <span>
          <span class={['tag', pro ? 'good' : 'bad']}>{pro ? 'Pro' : 'Con'}</span> <span class="typed">{text}</span>
          <span class="small">({nameOf(seat.view, by)})</span>
        </span>
      </label>
    </div>
  {/each}
</fieldset>
<Points bind:points={own} />
<button type="button" class="primary" onclick={() => onrule(ruling)}>
  Rule: two dice {net < 0 ? '−' : '+'}{Math.abs(net)} ({percent(chance)})
</button>
