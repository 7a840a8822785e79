<!-- @component The parties to a conflict, strongest first. -->
<script lang="ts">
  import type { ConflictView } from '../../../generated/matrix';
  import Party from './Party.svelte';

  const { conflict }: { conflict: ConflictView } = $props();
</script>

<ol class="bare" aria-label="Parties to the conflict, strongest first">
  {#each conflict.parties as party, index (index)}
    <li class="row" aria-current={index === conflict.up}>
      {index + 1}. <Party {party} />
      {#if index === conflict.up}<span class="tag bad">argues now</span>{/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 2px 0.4em;
    border-radius: 6px;
    font-size: 0.93em;
  }
  [aria-current='true'] {
    background: #fbe4df;
  }
</style>
