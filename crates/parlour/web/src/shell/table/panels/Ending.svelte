<!-- @component After a game: another one, the record and the dice. Before the end: the promise made about the dice. -->
<script lang="ts">
  import { Attempt } from '../../../ui/attempt.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { download } from '../../../ui/download';
  import Icon from '../../../ui/Icon.svelte';
  import LuckChart from './LuckChart.svelte';
  import type { PanelProps } from './panel';

  const { room, info, onclose }: PanelProps = $props();
  const api = $derived(room.held?.api);
  const reckoning = $derived(room.over ? api?.luck() : undefined);
  const sides = $derived(info.roles.filter((role) => !role.referee).map((role) => role.team));
  const twoSided = $derived(new Set(sides).size === 2);
  const attempt = new Attempt();

  async function saveRecord(): Promise<void> {
    const record = api && (await attempt.run(api.record()));
    if (record) download(`${info.game}-${room.saved.id}.json`, record, 'application/json');
  }
</script>

<Dialog title={room.over ? 'Afterwards' : 'Fair dice'} {onclose}>
  <div class="stack">
    {#if room.over}
      <p class="result">{room.held?.shown?.result?.text}</p>
      <div class="actions">
        {#if room.people?.next}
          <button class="btn primary next" onclick={() => room.rematch(false)}>Join the next game</button>
        {:else if room.people?.gathered && !room.manager}
          <p class="aside-text next">The host will start the next game.</p>
        {:else if room.places.length || Object.keys(room.saved.invitations).length}
          <button class="btn primary" onclick={() => room.rematch(false)}>Rematch</button>
          <button class="btn" onclick={() => room.rematch(true)}>
            <Icon name="swap" />{twoSided ? 'Swap sides' : 'Change seats'}
          </button>
        {/if}
        <button class="btn" onclick={() => room.startReplay()}><Icon name="replay" />Replay</button>
        <button class="btn" onclick={saveRecord}><Icon name="download" />Save record</button>
      </div>
      {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
      <h3 class="ruled">How the dice fell</h3>
      {#await reckoning then answer}
        {#if answer?.ok}
          {const { seed, commitment, verified, caveats, fingerprint } = $derived(answer.value)}
          <LuckChart teams={verified.luck} />
          {#each caveats as caveat (caveat)}<p class="aside-text">{caveat}</p>{/each}
          {#if verified.simulated}
            <p class="aside-text">
              This game is a simulation: its dice follow from a number that was known before play.
            </p>
          {:else}
            <details>
              <summary>Check the dice</summary>
              <p class="aside-text">
                Parlour drew its dice ({verified.dice}) and lots ({verified.lots}) again from the seed, and all agree.
                {#if verified.unchecked}Faces that people entered ({verified.unchecked}) cannot be checked.{/if}
                To check for yourself, save the record and run <code>parlour verify</code> on it.
              </p>
              <dl>
                <dt>Commitment, published at the start</dt>
                <dd>{commitment}</dd>
                <dt>Seed, revealed at the end</dt>
                <dd>{seed}</dd>
                <dt>Fingerprint of the whole game, which no edited record has</dt>
                <dd>{fingerprint}</dd>
              </dl>
            </details>
          {/if}
        {:else}
          <p class="error-text" role="alert">{answer?.refusal.message}</p>
        {/if}
      {/await}
    {:else}
      <p>
        Every die that Parlour throws comes from a secret seed, mixed with randomness from the players’ own browsers.
        The seed was fixed before play and is revealed at the end, when anyone can check each throw against this
        commitment.
      </p>
      <dl>
        <dt>Commitment</dt>
        <dd>{info.commitment}</dd>
      </dl>
      <p class="aside-text">This cannot stop whoever runs Parlour from reading the seed, or the game’s secrets.</p>
    {/if}
  </div>
</Dialog>

<style>
  details p {
    margin-bottom: 10px;
  }
  .result {
    font: italic 1.25rem/1.3 var(--serif);
    text-align: center;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .next {
    grid-column: 1 / -1;
  }
  .actions button {
    padding-inline: 4px;
    font-size: 0.95rem;
  }
  dt {
    font-size: 0.85rem;
    font-weight: 600;
  }
  dd {
    margin: 0 0 6px;
    color: var(--ink-soft);
    font: 0.8rem monospace;
    overflow-wrap: anywhere;
  }
</style>
