<!-- @component A small picture that stands for a scenario. -->
<script lang="ts">
  import Picture from '../games/matrix/art/Picture.svelte';
  import { seeded } from '../games/matrix/art/shape';
  import Portrait from '../games/nutcracker/art/Portrait.svelte';

  const { game, title }: { game: string; title: string } = $props();
  const KINDS = ['prince', 'king', 'soldiers', 'mice', 'clara'] as const;
</script>

<span>
  {#if game === 'matrix'}<Picture kind="character" name={title} />{:else}
    <Portrait kind={KINDS[Math.floor(seeded(title)() * KINDS.length)] ?? 'prince'} />
  {/if}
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
