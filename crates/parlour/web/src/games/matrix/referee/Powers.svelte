<!-- @component Everything that the referee may do unasked (M11). Narration and whispers are with the talk. -->
<script lang="ts">
  import type { Desk, Waiver } from '../../../generated/matrix';
  import { toastRefusal } from '../../../ui/attempt.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Marking from '../debrief/Marking.svelte';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Name from '../widgets/Name.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { campName } from '../words';
  import Call from './Call.svelte';
  import Change from './Change.svelte';
  import Room from './Room.svelte';
  import World from './World.svelte';

  const { desk }: { desk: Desk } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const WAIVERS: [Waiver, string][] = [
    ['M3', 'Free moves stay within bounds'],
    ['M7', 'Theft needs access'],
    ['M8', 'Arrest needs a crime, evidence and an officer'],
  ];
  let latecomer = $state('');
  let stopping = $state(false);
  let turns = $derived(view.turns);

  function invite(): void {
    latecomer = '';
    seat.table.open('seats');
  }

  async function stop(): Promise<void> {
    if (await toastRefusal(seat.act({ type: 'end' }))) seat.tab = 'play';
  }
</script>

<section class="panel" aria-label="Players">
  <h2>Players</h2>
  {#each view.players as { id, name, role, side, away } (id)}
    <div class="row player">
      <span class="grow">
        <Name who={id} />
        {#if side}<span class="tag secret">{campName(view, side)}</span>{/if}
      </span>
      <button
        type="button"
        class="quiet"
        aria-label="See as {name}"
        onclick={() => seat.table.seeAs(seat.eyesOf(role))}
      >
        See as
      </button>
      <Do
        class="quiet"
        aria-label="Mark {name} as {away ? 'back' : 'away'}"
        action={{ type: 'away', player: id, away: !away }}
      >
        {away ? 'Mark back' : 'Mark away'}
      </Do>
    </div>
  {/each}
  <Room />
  <div class="row">
    <button type="button" onclick={() => seat.table.seeAs('public')}>See as the table</button>
    <button type="button" onclick={() => seat.table.open('seats')}>Links, handover and timer</button>
  </div>
</section>

<details class="panel"><summary>Change anything</summary><Change /></details>
{#if desk.in_play && view.settings.style === 'matrix'}<details class="panel">
    <summary>Call for a throw</summary><Call />
  </details>{/if}
<World />
<Marking />
{#if desk.add_player}
  <details class="panel">
    <summary>Add a latecomer</summary>
    <Form action={{ type: 'add_player', name: latecomer || undefined }} submit="Add the player" ondone={invite}>
      <TextBox label="Their name" brisk limit={view.limits.name} bind:value={latecomer} />
    </Form>
  </details>
{/if}
{#if view.characters.length > 0}
  <details class="panel">
    <summary>Waive a rule{view.waived.length > 0 ? ` (${view.waived.length} waived)` : ''}</summary>
    <div class="stack">
      {#each WAIVERS as [rule, words] (rule)}
        {const waived = $derived(view.waived.includes(rule))}
        <div class="row">
          <svelte:element this={waived ? 's' : 'span'} class="grow">{words}</svelte:element>
          <Do action={{ type: 'waive', rule, waived: !waived }}>{waived ? 'Restore' : 'Waive'} {rule}</Do>
        </div>
      {/each}
    </div>
  </details>
{/if}
<details class="panel">
  <summary>The end of the game</summary>
  <Form action={{ type: 'set_turns', turns }} submit="Set the last turn">
    <label>
      <span class="label">Last turn (empty: none)</span><input type="number" min="1" max="1000000" bind:value={turns} />
    </label>
    {#snippet beside()}
      {#if desk.in_play}<button type="button" onclick={() => (stopping = true)}>Stop now for the verdict</button>{/if}
    {/snippet}
  </Form>
</details>
{#if stopping}
  <Confirm
    title="Stop play now?"
    text="There will be no more arguments. You then give your verdict."
    verb="Stop play"
    onconfirm={stop}
    onclose={() => (stopping = false)}
  />
{/if}

<style>
  div.player {
    flex-wrap: nowrap;
    gap: 0;
  }
  .player > :global(button) {
    flex: none;
  }
  div.player:has(:global([role='alert'])) {
    flex-wrap: wrap;
  }
</style>
