<!-- @component Some deals under a heading, the latest first. -->
<script lang="ts">
  import type { DealView } from '../../../generated/matrix';
  import Deal from './Deal.svelte';

  const { title, deals }: { title: string; deals: DealView[] } = $props();
</script>

{#if deals.length > 0}
  <section class="stack" aria-label={title}>
    <h3>{title}</h3>
    {#each [...deals].reverse() as deal, index (deals.length - index)}<Deal {deal} />{/each}
  </section>
{/if}
