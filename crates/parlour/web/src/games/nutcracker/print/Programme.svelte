<!-- @component What is a scenario's own: its story, goals, troops and ground. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import OnePage from '../../../print/OnePage.svelte';
  import { hasGoals, hasLegend } from '../scene';
  import Goals from '../story/Goals.svelte';
  import Legend from '../story/Legend.svelte';

  const { opening }: { opening: View } = $props();
  const { story } = $derived(opening.script);
</script>

<OnePage label="This battle">
  <h2>This battle</h2>
  {#if story.opening}<p class="typed">{story.opening}</p>{/if}
  {#if hasGoals(opening)}
    <h3>How to win</h3>
    <Goals view={opening} printed />
  {/if}
  {#if hasLegend(opening)}
    <h3>Troops and ground</h3>
    <Legend view={opening} />
  {/if}
  {#each ['toys', 'mice'] as const as side (side)}
    {#if story[`${side}_win`]}
      <h3>If the {opening.names[side]} win</h3>
      <p class="typed">{story[`${side}_win`]}</p>
    {/if}
  {/each}
</OnePage>
