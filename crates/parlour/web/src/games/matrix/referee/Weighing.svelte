<!-- @component Under pros and cons, the referee ticks the points that count and may add more. -->
<script lang="ts">
  import type { Point, Ruling } from '../../../generated/matrix';
  import { written } from '../argument/draft';
  import Points from '../player/Points.svelte';
  import { useSeat } from '../seat.svelte';
  import { nameOf, weighedText } from '../words';
  import { saidAloud } from './help';
  import Tally from './Tally.svelte';

  const { points, onrule }: { points: Point[]; onrule: (ruling: Ruling) => void } = $props();
  const seat = useSeat();
  const refused: Record<number, boolean> = $state({});
  let own = $state({ pros: [] as string[], cons: [] as string[] });
  let tally = $state({ pros: 0, cons: 0 });
  const ruling = $derived({
    accept: points.flatMap((_, index) => (refused[index] ? [] : [index])),
    pros: [...written(own.pros), ...saidAloud(tally.pros)],
    cons: [...written(own.cons), ...saidAloud(tally.cons)],
  });
  const net = $derived(
    ruling.accept.reduce((sum, index) => sum + (points[index]?.pro ? 1 : -1), ruling.pros.length - ruling.cons.length),
  );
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
{#if seat.view.players.some(({ in_room }) => in_room)}<Tally bind:tally />{:else}<Points bind:points={own} />{/if}
<button type="button" class="primary" onclick={() => onrule(ruling)}>
  Rule: {weighedText(seat.view, net)}
</button>
