<!-- @component The rest of the referee's queue: requests for leave, and whom the table waits for. -->
<script lang="ts">
  import type { Ask, Desk } from '../../../generated/matrix';
  import { Attempt, useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Face from '../widgets/Face.svelte';
  import Name from '../widgets/Name.svelte';
  import Refused from '../widgets/Refused.svelte';
  import { mention } from '../words';
  import Awaited from './Awaited.svelte';
  import Script from './Script.svelte';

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
    desk.awaited.filter(
      ({ player }, index) =>
        desk.awaited.findIndex((other) => other.player === player) === index && player !== seat.asked('hear')?.player,
    ),
  );
  const movers = $derived(awaited.filter(({ ask }) => ask.type === 'move').map(({ player }) => player));
  const attempt = new Attempt();

  /** Someone may finish by themselves meanwhile. */
  async function closeMoves(): Promise<void> {
    for (const player of movers) {
      if (movers.includes(player) && !(await attempt.send({ type: 'for', player, action: { type: 'ready' } }))) return;
    }
  }
</script>

{#each view.phase === 'picking' ? [] : desk.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}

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

{#if awaited.length > 0 && view.phase !== 'picking'}
  <section class="panel waits" aria-label="Waiting for">
    {#each awaited as { player, ask } (player)}
      <div class="row">
        <span class="grow"><Name who={player} /> {DOING[ask.type]}</span>
        <Awaited {player} throwing={ask.type === 'throw'} />
      </div>
    {/each}
    {#if movers.length > 1}<button type="button" aria-busy={attempt.busy} onclick={closeMoves}>
        Everyone has moved
      </button>{/if}
    <Refused refusal={attempt.refusal} />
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

{#if desk.in_play || desk.take_back}
  <div class="row">
    {#if desk.next_turn}<Do class={{ primary: seat.asked('next_turn') }} action={{ type: 'next_turn' }}>
        End the scene
      </Do>{/if}
    {#if desk.take_back}<Do class="quiet" action={{ type: 'take_back' }}>↶ Take back {desk.take_back}</Do>{/if}
    {#if desk.in_play}<label class="check small">
        <input type="checkbox" bind:checked={seat.suggesting.value} />Suggest ratings
      </label>{/if}
  </div>
{/if}
<Script {desk} />

<style>
  section.waits {
    padding-block: 0.1em;
  }
  .waits > .row {
    gap: 0;
    font-size: 0.95em;
    line-height: 1.2;
  }
  .waits > .row + .row {
    border-top: 1px solid var(--rule);
  }
  .waits > button {
    width: 100%;
    margin: 0.2em 0 0.6em;
  }
</style>
