<!-- @component An editable list of effects. `children` are more buttons for the row that adds one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Effect } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Adder from './Adder.svelte';
  import Blanks from './Blanks.svelte';
  import { EFFECTS, begun } from './forms';

  let { effects = $bindable(), children }: { effects: Effect[]; children?: Snippet } = $props();
  const seat = useSeat();
  const kinds = $derived(seat.view.may.effects.map((value) => ({ value, label: EFFECTS[value].title })));
</script>

{#each effects as effect, index (effect)}
  <Blanks
    form={EFFECTS[effect.type]}
    values={effect}
    onset={(key, value) => Object.assign(effects[index] ?? {}, { [key]: value })}
    onremove={() => effects.splice(index, 1)}
  />
{/each}
<div class="row">
  <Adder noun="Effect" {kinds} onadd={(type) => effects.push(begun<Effect>(seat.view, type, EFFECTS[type]))} />
  {@render children?.()}
</div>
