<!-- @component A slim strip under the table's bar, which stays until it is dismissed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';

  const { children, ondismiss }: { children: Snippet<[dismiss: () => void]>; ondismiss?: () => void } = $props();
  let shown = $state(true);

  function dismiss(): void {
    shown = false;
    ondismiss?.();
  }
</script>

{#if shown}
  <div role="note">
    {@render children(dismiss)}
    <IconButton icon="close" label="Dismiss this note" onclick={dismiss} />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px 10px;
    padding: 4px 0 4px 12px;
    background: var(--paper);
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>
