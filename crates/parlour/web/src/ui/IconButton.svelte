<!-- @component A square button that shows an icon in place of its `label`. It has no frame unless it is `framed`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  const { icon, label, framed, ...rest }: HTMLButtonAttributes & { icon: IconName; label: string; framed?: boolean } =
    $props();
</script>

<button type="button" class={['btn', { quiet: !framed }]} aria-label={label} {...rest}><Icon name={icon} /></button>

<style>
  button {
    flex: none;
    padding: 0;
  }
  .quiet {
    outline-offset: -3px;
  }
</style>
