<!-- Any piece, in any state. `id` picks a Mouse's weapon; `angle` is the cannon's. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Kind } from '../../../generated/nutcracker';
  import type { Piece } from '../scene';
  import Archer from './Archer.svelte';
  import Cannon from './Cannon.svelte';
  import Clara from './Clara.svelte';
  import Gingerbread from './Gingerbread.svelte';
  import Hussar from './Hussar.svelte';
  import King from './King.svelte';
  import Mouse from './Mouse.svelte';
  import { weaponOf } from './palette';
  import Prince from './Prince.svelte';
  import Soldier from './Soldier.svelte';

  interface Props {
    kind: Piece['kind'];
    troop?: Pick<Kind, 'picture'>;
    pose?: Piece['pose'];
    id?: number;
    angle?: number;
  }
  const { kind, troop, pose = 'ready', id = 2, angle = 45 }: Props = $props();
  const TOYS = { hussar: Hussar, gingerbread: Gingerbread, archer: Archer };
  const picture = $derived(troop?.picture ?? (kind === 'mice' ? 'mouse' : kind === 'soldiers' ? 'soldier' : undefined));
  const down = $derived(pose === 'fallen' || pose === 'stunned');

  function among<T extends Piece['pose']>(...poses: T[]): T | undefined {
    return poses.find((known) => known === pose);
  }
</script>

{#if picture === 'mouse' || picture === 'rat' || picture === 'slinger'}
  <Mouse pose={down ? 'stunned' : among('feasting', 'rallied', 'fleeing')} weapon={weaponOf(id)} breed={picture} />
{:else if picture === 'soldier'}
  <Soldier fallen={down} />
{:else if picture}
  {const Toy = $derived(TOYS[picture])}
  <Toy {down} />
{:else if kind === 'clara'}
  <Clara pose={among('captive', 'running')} />
{:else if kind === 'prince'}
  <Prince stunned={down || pose === 'gone'} broken={pose === 'fallen'} />
{:else if kind === 'king'}
  <King pose={among('fleeing', 'stunned')} />
{:else}
  <Cannon {angle} captured={pose === 'captured'} />
{/if}
