<!-- @component Why a table can no longer be opened here. A referee who gave up their own seat finds its new link. -->
<script lang="ts">
  import { transport } from '../../api/transport';
  import { expiryRule } from '../expiry.svelte';
  import Notice from '../Notice.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const { id, handedOn } = $derived(room.saved);
</script>

{#if room.cutOff === 'table'}
  <Notice
    title="This table has been cleared away"
    text={transport.onDevice
      ? 'It was deleted, or the browser has cleared its storage. If you saved it to a file, open that from the parlour.'
      : room.info
        ? 'It has just been deleted from the server.'
        : `The server has no such game. Its host may have deleted it. ${expiryRule() ?? ''}`}
  />
{:else if room.expelled}
  <Notice
    title="You are no longer at this table"
    text="You have left, carried on from another device, or been taken off it by the host."
  >
    <a class="btn primary" href="#/join">Join with a code</a>
  </Notice>
{:else if handedOn}
  <Notice title="Your seat has a new link" text="Give it to whoever is taking over.">
    {#await import('./panels/Invitation.svelte') then { default: Invitation }}
      <Invitation {id} token={handedOn} name="your seat" />
    {/await}
  </Notice>
{:else}
  <Notice
    title="This link no longer works"
    text="The seat may have a new link, or this one may have been cut short. Ask the host for another."
  />
{/if}
