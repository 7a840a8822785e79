<!-- @component A card to fill in by hand: each prompt, with that many ruled lines under it. -->
<script lang="ts">
  import IndexCard from './IndexCard.svelte';

  const { kind, prompts }: { kind: string; prompts: Record<string, number> } = $props();
</script>

<IndexCard {kind}>
  {#each Object.entries(prompts) as [prompt, lines] (prompt)}
    <span class="kicker">{prompt}</span>
    {#each { length: lines }, n (n)}<hr />{/each}
  {/each}
</IndexCard>

<style>
  hr {
    flex: 1;
    margin: 0 0 0.2em;
    border: 0;
    border-bottom: 0.5pt solid #a99a86;
  }
</style>
