<!-- @component Asks for the host's key, on a server that requires one. -->
<script lang="ts">
  import { hostKey } from '../api/identity';
  import { serverInfo } from '../api/lobby';
</script>

{#await serverInfo() then server}
  {#if server.ok && server.value.needs_key}
    <label>
      <span><b>The host’s key</b> is needed to start a game on this server.</span>
      <input class="input" type="password" autocomplete="off" bind:value={hostKey.get, hostKey.set} />
    </label>
  {/if}
{/await}

<style>
  label {
    display: grid;
    gap: 6px;
    padding: 12px;
    border: 1px dashed var(--gilt-dark);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
  }
</style>
