<!-- Cut, Parry and Thrust, to choose from. -->
<script lang="ts">
  import type { Sign as SignName } from '../../../generated/nutcracker';
  import { capitalised } from '../../../ui/words';
  import Cameo from '../art/Cameo.svelte';
  import Sign from '../art/Sign.svelte';
  import { viewer } from '../child/viewer.svelte';
  import { signs } from '../words';

  const { open, onchoose }: { open: boolean; onchoose: (sign: SignName) => void } = $props();
</script>

<div class={{ child: viewer.child }}>
  {#each signs as [sign, beats] (sign)}
    <button type="button" class="key" aria-disabled={!open} data-focus onclick={() => open && onchoose(sign)}>
      <Cameo><Sign {sign} /></Cameo>
      <span class={{ 'visually-hidden': viewer.child }}>
        {capitalised(sign)} <small>beats {capitalised(beats)}</small>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --cameo: clamp(38px, 7.5dvh, 64px);
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  .child {
    --cameo: clamp(44px, min(22vw, 14dvh), 104px);
  }
  div .key {
    flex-direction: column;
    gap: 1px;
    padding: 4px 0;
    font-size: 17px;
  }
  small {
    display: block;
    font-size: 12px;
    font-weight: 400;
  }
</style>
