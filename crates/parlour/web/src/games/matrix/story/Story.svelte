<!-- @component What has happened, newest first. -->
<script lang="ts">
  import Argument from '../argument/Argument.svelte';
  import { useSeat } from '../seat.svelte';
  import Earlier from './Earlier.svelte';
  import { passages } from './entries';
  import Line from './Line.svelte';

  const seat = useSeat();
  let everyLine = $state(false);
  const shown = $derived(
    everyLine
      ? passages(seat.table.log, [])
      : passages(
          seat.table.log.filter(({ notice }) => !notice),
          seat.view.arguments,
        ),
  );
</script>

<section class="stack" aria-label="The story so far">
  <div class="row">
    <h2 class="grow">The story so far</h2>
    <label class="check small"><input type="checkbox" bind:checked={everyLine} />Every line</label>
  </div>
  {#each shown as { entry, argument } (entry.id)}
    {#if argument}<Argument {argument} />{:else}<Line {entry} />{/if}
  {/each}
  <Earlier />
</section>
