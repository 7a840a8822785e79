<!-- @component A small button that opens one of the study's games. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const { game, what, onwatch }: { game: number; what: string; onwatch: (game: number) => void } = $props();
</script>

<button
  class="btn quiet"
  aria-label="Watch game {game}: {what}"
  title="Watch game {game}"
  onclick={() => onwatch(game)}
>
  <Icon name="eye" />
</button>

<style>
  button.btn {
    padding: 0;
    color: var(--velvet);
  }
</style>
