<!-- A few pictures side by side, each `--cameo` wide. -->
<script lang="ts">
  import Cameo from '../art/Cameo.svelte';
  import Cheese from '../art/Cheese.svelte';
  import Figure from '../art/Figure.svelte';
  import Shoe from '../art/Shoe.svelte';
  import SoldierBox from '../art/SoldierBox.svelte';
  import Thing from '../art/Thing.svelte';
  import Tree from '../art/Tree.svelte';
  import Glyph from './Glyph.svelte';
  import type { Picture } from './picture';

  const { of }: { of: Picture[] } = $props();
</script>

<span>
  {#each of as picture, i (i)}
    <Cameo>
      {#if picture === 'box'}
        <SoldierBox backdrop="salon" open inside={3} />
      {:else if picture === 'cheese'}
        <Cheese />
      {:else if picture === 'shoe'}
        <Shoe />
      {:else if picture === 'tree'}
        <g transform="translate(17 34) scale(.66)"><Tree /></g>
      {:else if typeof picture === 'string'}
        <g transform={of.length > 1 ? 'translate(14 16) scale(.72)' : undefined}><Glyph name={picture} /></g>
      {:else if 'thing' in picture}
        <Thing picture={picture.thing} />
      {:else}
        <Figure kind={picture.kind} troop={picture.troop} pose={picture.pose} />
      {/if}
    </Cameo>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
  span > :global(svg:not(:only-child)) {
    margin-inline: calc(var(--cameo) * -0.08);
  }
</style>
