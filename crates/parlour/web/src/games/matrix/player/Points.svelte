<!-- @component Pros and cons being written about an argument, which a team shares. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { linesField } from '../argument/shared';
  import { share } from '../argument/sharing.svelte';
  import { useSeat } from '../seat.svelte';
  import Lines from '../widgets/Lines.svelte';

  type Points = Record<'pros' | 'cons', string[]>;

  let { points = $bindable(), argument }: { points: Points; argument?: string } = $props();
  const { team } = useSeat().table;
  const fields = { pros: linesField('pros'), cons: linesField('cons') };
  untrack(() => team && argument && share<Points>(team, `answer ${argument}`, fields, () => points));
</script>

<Lines noun="Pro" bind:lines={points.pros} />
<Lines noun="Con" bind:lines={points.cons} />
<div class="row">
  <button type="button" data-adds onclick={() => points.pros.push('')}>+ A reason for</button>
  <button type="button" data-adds onclick={() => points.cons.push('')}>+ A reason against</button>
</div>
