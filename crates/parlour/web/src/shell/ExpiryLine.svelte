<!-- @component The server's rule for abandoned games, if it has one. -->
<script lang="ts">
  import { expiryRule } from './expiry.svelte';

  const rule = $derived(expiryRule());
</script>

{#if rule}<p class="aside-text">{rule}</p>{/if}

<style>
  p {
    margin: 6px 0 0;
    text-align: center;
    text-wrap: balance;
  }
</style>
