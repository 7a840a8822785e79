<!-- @component Says that storage has failed, even if only a computer's move met with it. It goes when a write works. -->
<script lang="ts">
  import IconButton from '../ui/IconButton.svelte';
  import { device } from './device.svelte';
</script>

{#if device.storageTrouble}
  <div role="alert">
    <p>{device.storageTrouble}</p>
    <IconButton icon="close" label="Dismiss this warning" onclick={() => (device.storageTrouble = null)} />
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 99;
    inset: 48px 8px auto;
    display: flex;
    align-items: center;
    max-width: 40rem;
    margin: auto;
    padding: 8px 0 8px 14px;
    border: 2px solid var(--danger);
    border-radius: var(--radius);
    background: #fbe4dc;
    box-shadow: var(--shadow);
    color: #7c1216;
  }
  p {
    flex: 1;
  }
  @media print {
    div {
      display: none;
    }
  }
</style>
