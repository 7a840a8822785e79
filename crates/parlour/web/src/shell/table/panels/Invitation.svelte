<!-- @component A link to a seat, to copy or to scan. `name` says whose it is. -->
<script lang="ts">
  import CopyField from '../../../ui/CopyField.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Qr from '../../../ui/Qr.svelte';
  import { invitation } from '../../network/address';
  import { reach } from '../../network/reach';

  interface Props {
    id: string;
    token: string;
    name: string;
    /** Whether this is the next person to be let in, whose code is shown unasked. */
    next?: boolean;
  }
  const { id, token, name, next = false }: Props = $props();
  let wanted = $state<boolean>();
</script>

{#await reach() then { base, thisMachineOnly }}
  {const scanning = $derived(wanted ?? (next && !thisMachineOnly))}
  {const link = $derived(invitation(base, id, token))}
  <CopyField value={link} label="Link for {name}" verb="Copy the link for {name}">
    <IconButton
      icon="qr"
      framed
      label="QR code for {name}"
      aria-expanded={scanning}
      onclick={() => (wanted = !scanning)}
    />
  </CopyField>
  {#if scanning}
    <div {@attach (code) => code.scrollIntoView({ block: 'nearest' })}>
      <Qr text={link} label="QR code of the link for {name}" />
    </div>
  {/if}
{/await}
