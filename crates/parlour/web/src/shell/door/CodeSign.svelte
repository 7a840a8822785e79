<!-- @component Where to go and what to type, with one QR code that does both. It is sized by its parent's font. -->
<script lang="ts">
  import Qr from '../../ui/Qr.svelte';
  import { reach } from '../network/reach';
  import { plainAddress, spaced } from './code';

  const { code, upright = false }: { code: string; upright?: boolean } = $props();
</script>

{#await reach() then { base }}
  <div class={['sign', { upright }]}>
    <p>
      Join at <b class="address">{plainAddress(base)}</b>
      <b class="code" data-testid="code" translate="no">{spaced(code)}</b>
    </p>
    <div class="qr"><Qr text="{base}#/join/{code}" label="QR code for joining" /></div>
  </div>
{/await}

<style>
  .sign {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em 0.8em;
    text-align: center;
  }
  .upright {
    flex-direction: column;
  }
  p {
    min-width: 0;
    line-height: 1.2;
  }
  .address {
    display: inline-block;
    overflow-wrap: anywhere;
  }
  .code {
    display: block;
    font: 800 2.1em/1.15 var(--sans);
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
  .qr {
    flex: none;
    width: var(--qr, 7em);
  }
  .qr :global(svg) {
    width: 100%;
  }
</style>
