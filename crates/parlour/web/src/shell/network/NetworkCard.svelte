<!--
@component Whether other devices can reach this server. A table's host at its own machine can let them in, shut them out and
choose the address. Anyone else is told only if their links would lead nowhere.
-->
<script lang="ts">
  import { network, serverInfo } from '../../api/lobby';
  import type { Network } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import { reach, recheckReach } from './reach';

  const { manages }: { manages: boolean } = $props();
  const attempt = new Attempt();
  /** Null for anyone else. */
  let lan = $state.raw<Network | null>();

  async function look(): Promise<void> {
    const server = await serverInfo();
    const answer = manages && server.ok && server.value.at_machine ? await network() : null;
    lan = answer?.ok ? answer.value : null;
  }

  async function change(wanted: { open?: boolean; ip?: string }): Promise<void> {
    lan = (await attempt.run(network(wanted))) ?? lan;
    await recheckReach();
  }

  $effect(() => void reach().then(look));
</script>

{#if lan}
  <section class={['stack', { open: lan.open && lan.ip }]} aria-label="Other devices">
    {#if !lan.open}
      <p>For now, the code and the links work only on this computer.</p>
      <button class="btn primary" disabled={attempt.busy} onclick={() => change({ open: true })}>
        Let other devices join
      </button>
      <p class="aside-text">Anyone on this network can then reach Parlour, until you turn it off or quit.</p>
    {:else}
      <div>
        <p role="status">
          {lan.ip ? 'Devices on this network can join.' : 'This computer is on no network. Connect it to the Wi-Fi.'}
        </p>
        <button class="btn" disabled={attempt.busy} onclick={() => change({ open: false })}>Turn off</button>
      </div>
      {#if lan.ip}
        <details>
          <summary>A device cannot connect?</summary>
          <p class="aside-text">It must be on the same Wi-Fi, and this computer’s firewall must allow Parlour.</p>
          {#if lan.addresses.length > 1}
            <label class="field">
              <span>Try another address</span>
              <select class="input" bind:value={() => lan?.ip ?? '', (ip) => change({ ip })}>
                {#each lan.addresses as { ip, adapter } (ip + adapter)}<option value={ip}>
                    {ip} ({adapter})
                  </option>{/each}
              </select>
            </label>
          {/if}
        </details>
      {/if}
    {/if}
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
  </section>
{:else if lan === null}
  {#await reach() then { thisMachineOnly }}
    {#if thisMachineOnly}
      <section class="stack">
        <p>
          These links work only on this computer, until the host lets other devices join or starts Parlour as
          <code>parlour serve --lan</code>.
        </p>
      </section>
    {/if}
  {/await}
{/if}

<style>
  section {
    gap: 6px;
    padding: 10px 12px;
    border-left: 4px solid var(--gilt);
    border-radius: 4px;
    background: #fff1cf;
    font-size: 0.9rem;
  }
  .open {
    gap: 0;
    padding-bottom: 0;
    border-color: var(--baize);
    background: #e8efd9;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    font-weight: 600;
  }
  div .btn {
    flex: none;
  }
  summary {
    padding: 12px 0;
    color: var(--ink-soft);
    line-height: 20px;
  }
  details[open] {
    padding-bottom: 10px;
  }
  code {
    font-weight: 700;
    white-space: nowrap;
  }
</style>
