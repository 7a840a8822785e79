<!-- @component The table's code, for its host: to show, to put on a television, or to make. -->
<script lang="ts">
  import { Attempt } from '../../ui/attempt.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { plainAddress } from '../door/code';
  import CodeSign from '../door/CodeSign.svelte';
  import { reach } from '../network/reach';
  import type { Manager } from '../table/room.svelte';

  const { manager }: { manager: Manager } = $props();
  const { code, door } = $derived(manager.people);
  const attempt = new Attempt();
</script>

<section class="stack" aria-label="The table’s code">
  {#if code && door !== 'shut'}
    <CodeSign {code} />
    {#await reach() then { base }}
      <div class="television">
        <p class="aside-text">On a television, go to <b>{plainAddress(base)}/tv</b></p>
        <a class="btn" href="#/tv/{code}" target="_blank"><Icon name="television" />Open it here</a>
      </div>
    {/await}
  {:else}
    <button class="btn" onclick={() => attempt.run(manager.api.setDoor({ door: 'open' }))}>
      <Icon name="qr" />Let people and a television in with a code
    </button>
  {/if}
  {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
</section>

<style>
  section {
    font-size: clamp(0.85rem, 3.9vw, 1.3rem);
  }
  button {
    font-size: 1rem;
  }
  .television {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .aside-text {
    flex: 1;
    overflow-wrap: anywhere;
  }
  a {
    padding-inline: 8px;
    font-size: 0.9rem;
  }
</style>
