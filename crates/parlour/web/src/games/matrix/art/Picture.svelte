<!-- @component A card's square picture. It is decoration: the card's name goes beside it. -->
<script lang="ts">
  import { steady } from '../../../ui/steady.svelte';
  import { picture, type Subject } from './picture';
  import Shapes from './Shapes.svelte';

  const { kind, art = null, name = '', image = null }: Subject = $props();
  const subject = steady(() => ({ kind, art, name }));
  const shapes = $derived(picture(subject()));
</script>

<svg class="filling" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  {#if image}<image href={image} width="100" height="100" preserveAspectRatio="xMidYMid slice" />{:else}<Shapes
      {shapes}
    />{/if}
</svg>
