<!-- @component A link to a seat, to copy or to scan. `name` says whose it is. -->
<script lang="ts">
  import { copyFrom } from '../../../ui/copy';
  import Icon from '../../../ui/Icon.svelte';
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
  let box = $state<HTMLInputElement>();
  let wanted = $state<boolean>();
  let copied = $state<{ token: string; ok: boolean }>();
  const outcome = $derived(copied?.token === token ? copied.ok : null);

  async function copy(): Promise<void> {
    if (box) copied = { token, ok: await copyFrom(box) };
  }
</script>

{#await reach() then { base, thisMachineOnly }}
  {const scanning = $derived(wanted ?? (next && !thisMachineOnly))}
  {const link = $derived(invitation(base, id, token))}
  <div class="box-and-buttons">
    <input
      class="input"
      readonly
      aria-label="Link for {name}"
      value={link}
      bind:this={box}
      onfocus={() => box?.select()}
    />
    <button class="btn" aria-label="Copy the link for {name}" onclick={copy}>
      <Icon name={outcome ? 'check' : 'copy'} />Copy
    </button>
    <IconButton
      icon="qr"
      framed
      label="QR code for {name}"
      aria-expanded={scanning}
      onclick={() => (wanted = !scanning)}
    />
  </div>
  <p role="status" class={['aside-text', { 'visually-hidden': outcome !== false }]}>
    {#if outcome !== null}{outcome
        ? 'Copied.'
        : 'This browser would not copy. The link is selected: copy it yourself.'}{/if}
  </p>
  {#if scanning}
    <div {@attach (code) => code.scrollIntoView({ block: 'nearest' })}>
      <Qr text={link} label="QR code of the link for {name}" />
    </div>
  {/if}
{/await}

<style>
  input {
    border-color: var(--rule);
    color: var(--ink-soft);
  }
  button {
    padding: 0 10px;
  }
  div > :global([aria-expanded='true']) {
    background: var(--gilt-pale);
  }
</style>
