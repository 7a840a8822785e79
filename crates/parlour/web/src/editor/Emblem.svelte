<!-- @component A small picture that stands for a scenario. -->
<script lang="ts">
  import { loadPart } from '../games';

  const { game, title }: { game: string; title: string } = $props();
  const loading = $derived(loadPart(game, (entry) => entry.emblem()).catch(() => undefined));
</script>

<span>
  {#await loading then Picture}
    {#if Picture}<Picture {title} />{/if}
  {/await}
</span>

<style>
  span {
    --cameo: 48px;
    display: grid;
    flex: none;
    place-items: center;
    width: 58px;
    height: 58px;
    overflow: hidden;
    border: 1px solid var(--gilt-dark);
    border-radius: 50%;
    background: #efcf9a;
  }
</style>
