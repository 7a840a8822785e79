<!-- The Prince lies at the King's mercy, and the Toys choose a rescue. -->
<script lang="ts">
  import type { Action, Button, View } from '../../../generated/nutcracker';
  import Cameo from '../art/Cameo.svelte';
  import King from '../art/King.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Prince from '../art/Prince.svelte';
  import Shoe from '../art/Shoe.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { say } from '../words';
  import Tableau from './Tableau.svelte';

  interface Props {
    view: View;
    rescues: Button[];
    onact: (action: Action) => void;
  }
  const { view, rescues, onact }: Props = $props();
  /** A child who cannot read the button is not offered giving him up. */
  const offered = $derived(
    rescues.filter(({ action }) => !viewer.child || !('by' in action) || action.by !== 'nobody'),
  );
</script>

<Tableau title={say(view.names, 'Save {prince}!')} rule="N30">
  {#snippet actors()}
    <g transform="translate(50 22) scale(1.05)"><Prince stunned /></g>
    <g transform="translate(160 8) scale(1.16) rotate(-10 50 95)"><King /></g>
  {/snippet}

  <div class={{ child: viewer.child }}>
    {#each offered as { label, action } (label)}
      {const by = $derived(action.type === 'rescue' && action.by)}
      <button type="button" class={['key', { gold: by !== 'nobody' }]} data-focus onclick={() => onact(action)}>
        {#if by === 'shoe'}<Cameo><Shoe /></Cameo>{/if}
        {#if by === 'soldiers'}<Portrait kind="soldiers" />{/if}
        <span class={{ 'visually-hidden': viewer.child }}>{label}</span>
      </button>
    {/each}
  </div>
</Tableau>

<style>
  div {
    display: grid;
    gap: 7px;
  }
  .child {
    --cameo: clamp(44px, 12dvh, 88px);
    grid-auto-flow: column;
  }
</style>
