<!-- @component The picture of one entry of a list, or of that entry with another `picture`. -->
<script lang="ts">
  import { withValue } from '../../../editor/path';
  import Cameo from '../art/Cameo.svelte';
  import Figure from '../art/Figure.svelte';
  import Flag from '../art/Flag.svelte';
  import Terrain from '../art/Terrain.svelte';
  import Thing from '../art/Thing.svelte';
  import type { BattleDraft } from '../draft';
  import type { List } from './lists';
  import { meaningOf } from './sketch';

  const { draft, list, index, picture }: { draft: BattleDraft; list: List; index: number; picture?: string } = $props();
  const shown = $derived(picture ? withValue(draft, [list, index, 'picture'], picture) : draft);
</script>

<Cameo>
  {#if list === 'kinds'}
    {const troop = $derived(shown.kinds?.[index])}
    <Figure kind={troop?.side === 'mice' ? 'mice' : 'soldiers'} {troop} />
  {:else if list === 'figures'}
    <Figure kind="soldiers" {...meaningOf(shown, shown.figures?.[index]?.who)} />
  {:else if list === 'terrain'}
    <Terrain picture={shown.terrain?.[index]?.picture ?? 'rug'} />
  {:else if list === 'things'}
    <Thing picture={shown.things?.[index]?.picture ?? 'key'} />
  {:else if list === 'goals'}
    <Flag side={shown.goals?.[index]?.side ?? 'toys'} star={shown.goals?.[index]?.prize === 'star'} />
  {:else}
    <Figure kind="cannon" />
  {/if}
</Cameo>
