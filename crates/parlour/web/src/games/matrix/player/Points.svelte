<!-- @component Pros and cons being written. -->
<script lang="ts">
  import Lines from '../widgets/Lines.svelte';

  let { points = $bindable() }: { points: { pros: string[]; cons: string[] } } = $props();
</script>

<Lines noun="Pro" bind:lines={points.pros} />
<Lines noun="Con" bind:lines={points.cons} />
<div class="row">
  <button type="button" data-adds onclick={() => points.pros.push('')}>+ A reason for</button>
  <button type="button" data-adds onclick={() => points.cons.push('')}>+ A reason against</button>
</div>
