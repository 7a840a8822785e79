<!-- Any piece, in any state. `id` picks a Mouse's weapon; `angle` is the cannon's. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Piece } from '../scene';
  import Cannon from './Cannon.svelte';
  import Clara from './Clara.svelte';
  import King from './King.svelte';
  import Mouse from './Mouse.svelte';
  import { weaponOf } from './palette';
  import Prince from './Prince.svelte';
  import Soldier from './Soldier.svelte';

  interface Props {
    kind: Piece['kind'];
    pose?: Piece['pose'];
    id?: number;
    angle?: number;
  }
  const { kind, pose = 'ready', id = 2, angle = 45 }: Props = $props();

  function among<T extends Piece['pose']>(...poses: T[]): T | undefined {
    return poses.find((known) => known === pose);
  }
</script>

{#if kind === 'mice'}
  <Mouse pose={among('feasting', 'rallied', 'fleeing', 'stunned')} weapon={weaponOf(id)} />
{:else if kind === 'soldiers'}
  <Soldier fallen={pose === 'fallen'} />
{:else if kind === 'clara'}
  <Clara pose={among('captive', 'running')} />
{:else if kind === 'prince'}
  <Prince stunned={pose === 'stunned' || pose === 'gone'} />
{:else if kind === 'king'}
  <King pose={among('fleeing', 'stunned')} />
{:else}
  <Cannon {angle} captured={pose === 'captured'} />
{/if}
