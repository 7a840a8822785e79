<!-- @component The rulebook, whose Markdown reader is fetched only now. -->
<script lang="ts">
  import Unloaded from '../../ui/Unloaded.svelte';

  const props: { game: string; rule: string; onclose: () => void } = $props();
</script>

{#await import('./Rulebook.svelte') then { default: Rulebook }}
  <Rulebook {...props} />
{:catch}
  <Unloaded onclose={props.onclose} />
{/await}
