<!-- @component The rest of the referee's queue: starting play, requests for leave, and whom the table waits for. -->
<script lang="ts">
  import type { Ask, Desk } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import { campName, mention, nameOf } from '../words';

  const { desk }: { desk: Desk } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const DOING: Partial<Record<Ask['type'], string>> = {
    pick: 'is choosing',
    move: 'is moving',
    argue: 'is to argue',
    revise: 'is revising',
    answer: 'is answering',
    vote: 'is voting',
    throw: 'is to throw',
    conflict: 'argues the outcome',
  };
  const awaited = $derived(
    desk.awaited.filter(({ player }, index) => desk.awaited.findIndex((other) => other.player === player) === index),
  );
</script>

{#each desk.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}

{#each desk.leave as { by, character, place, text } (`${character} ${place}`)}
  <section class="panel asked stack" aria-label="A request for leave">
    <div class="row">
      <Face card={character} />
      <p class="grow"><Name who={by} /> asks leave for {mention(view, character)} to enter {mention(view, place)}.</p>
    </div>
    {#if text}<p class="prose typed">{text}</p>{/if}
    <div class="row">
      <Do class="primary" action={{ type: 'leave', character, place, grant: true }}>Grant leave</Do>
      <Do action={{ type: 'leave', character, place, grant: false }}>Refuse</Do>
    </div>
  </section>
{/each}

{#if view.phase === 'picking'}
  <section class={['panel stack', { asked: desk.begin }]}>
    <h2>The players</h2>
    {#each view.players as { id, side, faction } (id)}
      {const character = $derived(view.characters.find(({ controller }) => controller === id))}
      <div class="row">
        <Face card={character?.id} />
        <span class="grow"><Name who={id} /> {character?.name ?? campName(view, faction) ?? ''}</span>
        {#if side}<span class="tag secret">{campName(view, side)}</span>{/if}
      </div>
    {/each}
    <div class="row">
      <Do class="primary" disabled={!desk.begin} action={{ type: 'begin' }}>Begin the game</Do>
      {#if desk.deal_sides}<Do action={{ type: 'deal_sides' }}>Deal the sides</Do>{/if}
      <button type="button" onclick={() => seat.table.open('seats')}>Invite</button>
    </div>
  </section>
{/if}

{#if awaited.length > 0}
  <section class="panel waits" aria-label="Waiting for">
    {#each awaited as { player, ask } (player)}
      {const role = $derived(view.players.find(({ id }) => id === player)?.role ?? '')}
      <div class="row">
        <span class="grow"><Name who={player} /> {DOING[ask.type]}</span>
        {#if ask.type === 'throw'}
          <Do
            class="quiet"
            aria-label="Throw for {nameOf(view, player)}"
            action={{ type: 'for', player, action: { type: 'throw' } }}
          >
            Throw for
          </Do>
        {:else}
          <button
            type="button"
            class="quiet"
            aria-label="Play for {nameOf(view, player)}"
            onclick={() => seat.table.seeAs(seat.eyesOf(role))}
          >
            Play for
          </button>
        {/if}
        <Do class="quiet" aria-label="Skip {nameOf(view, player)}" action={{ type: 'skip', player }}>Skip</Do>
      </div>
    {/each}
  </section>
{/if}

{#if desk.written.length > 0}
  <details class="panel hushed">
    <summary>Handed in, and waiting for their turn ({desk.written.length})</summary>
    <div class="stack">
      {#each desk.written as { by, text, secret, effects } (by)}
        <p class="typed">
          <Name who={by} />{secret ? ', in secret' : ''}: {text}
          <span class="small">{effects.map((effect) => effect.text).join('; ')}</span>
        </p>
      {/each}
    </div>
  </details>
{/if}

{#if desk.next_turn || desk.take_back}
  <div class="row">
    {#if desk.next_turn}<Do class={{ primary: seat.asked('next_turn') }} action={{ type: 'next_turn' }}>
        End the scene
      </Do>{/if}
    {#if desk.take_back}<Do class="quiet" action={{ type: 'take_back' }}>↶ Take back {desk.take_back}</Do>{/if}
  </div>
{/if}

<style>
  section.waits {
    padding-block: 0.1em;
  }
</style>
