<!-- Cut, Parry and Thrust, to choose from. -->
<script lang="ts">
  import type { Sign as SignName } from '../../../generated/nutcracker';
  import Cameo from '../art/Cameo.svelte';
  import Sign from '../art/Sign.svelte';
  import { capital, signs } from '../words';

  const { open, onchoose }: { open: boolean; onchoose: (sign: SignName) => void } = $props();
</script>

<div>
  {#each signs as [sign, beats] (sign)}
    <button type="button" class="key" aria-disabled={!open} data-focus onclick={() => open && onchoose(sign)}>
      <Cameo><Sign {sign} /></Cameo>
      {capital(sign)}
      <small>beats {capital(beats)}</small>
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
  div .key {
    flex-direction: column;
    gap: 1px;
    padding: 4px 0;
    font-size: 17px;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
</style>
