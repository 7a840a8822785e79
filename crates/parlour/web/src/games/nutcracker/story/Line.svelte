<!-- One line of the story, with its rule and its dice. -->
<script lang="ts">
  import type { View } from '../../../generated/nutcracker';
  import { isThrow, type Entry } from '../show/cues';
  import RuleLink from './RuleLink.svelte';
  import Throw from './Throw.svelte';

  const { view, entry }: { view: View; entry: Entry } = $props();
  const thrown = $derived(isThrow(entry.detail));
</script>

{entry.text}
{#if entry.detail?.type !== 'moved'}<RuleLink rule={entry.rule} />{/if}
{#if entry.detail && thrown}<Throw {view} detail={entry.detail} />{/if}
