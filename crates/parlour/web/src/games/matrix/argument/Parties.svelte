<!-- @component The parties to a conflict, strongest first. -->
<script lang="ts">
  import type { ConflictView } from '../../../generated/matrix';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';

  const { conflict }: { conflict: ConflictView } = $props();
</script>

<ol class="bare" aria-label="Parties to the conflict, strongest first">
  {#each conflict.parties as { character, player, name }, index (index)}
    <li class="row" aria-current={index === conflict.up}>
      {index + 1}. <Face card={character} size={1.8} />
      <span class="grow">{name} · <Name who={player} /></span>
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
