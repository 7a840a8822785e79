<!-- A link, within a sentence, to the rule behind it, if there is one. -->
<script lang="ts">
  import RuleLink from '../../../ui/RuleLink.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { getShowRule } from './rules';

  const { rule }: { rule: string | null | undefined } = $props();
  const onopen = getShowRule();
</script>

{#if rule && !viewer.child}<span><RuleLink {rule} {onopen} /></span>{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    height: 1em;
    margin-inline: -6px;
    color: #1c4aa8;
    font: 14px var(--sans);
    pointer-events: auto;
  }
</style>
