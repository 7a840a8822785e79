<!-- @component Tells whoever comes to a table that it will not be kept for ever, until they have dismissed that. -->
<script lang="ts">
  import { load, save } from '../../api/storage';
  import { expiryRule } from '../expiry.svelte';
  import TableNote from './TableNote.svelte';

  const KEY = 'expiry-read';
  const rule = $derived(expiryRule());
</script>

{#if rule && rule !== load(KEY, '')}
  <TableNote ondismiss={() => save(KEY, rule)}>{rule}</TableNote>
{/if}
