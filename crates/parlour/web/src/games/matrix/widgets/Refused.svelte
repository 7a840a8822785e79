<!-- @component Why something was refused, with a way to the rule. -->
<script lang="ts">
  import type { Refusal } from '../../../generated/core';
  import RuleLink from '../../../ui/RuleLink.svelte';
  import { useSeat } from '../seat.svelte';

  const { refusal }: { refusal: Refusal | null } = $props();
  const seat = useSeat();
</script>

{#if refusal}
  {const { message, rule } = $derived(refusal)}
  <p class="error-text" role="alert" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
    {message}
    {#if rule}<RuleLink {rule} onopen={() => seat.table.showRule(rule)} />{/if}
  </p>
{/if}

<style>
  p {
    flex-basis: 100%;
  }
</style>
