<!-- @component The map: cards laid out in drawn places, or counters on a field that pans and zooms. -->
<script lang="ts">
  import { steady } from '../../../ui/steady.svelte';
  import CardMap from './CardMap.svelte';
  import { aspectOf, type MapProps } from './piece';

  const { chart: given, ...rest }: MapProps = $props();
  const chart = $derived.by(steady(() => given));
  const picture = $derived(chart.picture);
  let aspect: number | undefined = $state();
  $effect(() => void aspectOf(picture).then((found) => (aspect = found)));
</script>

{#if chart.field}
  {#await import('./field/FieldMap.svelte') then { default: FieldMap }}
    <FieldMap chart={{ ...chart, aspect }} field={chart.field} {...rest} />
  {:catch}
    <p class="error-text" role="alert">The map did not load. Reload the page to try again.</p>
  {/await}
{:else}
  <CardMap {chart} {...rest} />
{/if}
