<!-- @component The map at a table: it sends the moves of counters, and lets the referee lay new ones. -->
<script lang="ts">
  import type { NewCounter, Position, Reading, Who } from '../../../generated/matrix';
  import Map from '../map/Map.svelte';
  import type { Chart } from '../map/piece';
  import NewCounterForm from '../referee/NewCounterForm.svelte';
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';

  const { chart, height }: { chart: Chart; height?: number } = $props();
  const seat = useSeat();
  const laying = new Attempt();
  /** Why the last move was refused, and the argument that could make it. */
  let barred: { why: string; instead?: Reading } | null = $state(null);
  let describing = $state(false);
  let fresh: { counter: Omit<NewCounter, 'position'>; to?: Who[] } | null = $state(null);
  const hidden = $derived(chart.pieces.some(({ veiled, ghost }) => veiled || ghost));

  async function move(counter: string, position: Position): Promise<void> {
    const action = { type: 'place', counter, position } as const;
    const answer = await seat.act(action);
    barred = answer.ok ? null : { why: answer.refusal.message };
    const preview = barred && (await seat.preview(action));
    if (barred && preview?.ok) barred.instead = preview.value.readings[0];
  }

  function argue({ summary, effects }: Reading): void {
    barred = null;
    seat.compose({ offer: { label: summary, text: `${summary}.`, effects, obstacle: null } });
  }

  async function lay(position: Position): Promise<void> {
    if (!fresh) return;
    const { counter, to } = fresh;
    if (await laying.send({ type: 'change', edits: [{ type: 'add_counter', counter: { ...counter, position } }], to }))
      fresh = null;
  }
</script>

<div class="table">
  <Map {chart} {height} onpick={(card) => (seat.card = card)} onmove={move} onspot={fresh ? lay : undefined} />
  {#if fresh}
    <div class="panel row note" role="status">
      <span class="grow">Tap where <b>{fresh.counter.name}</b> goes.</span>
      <button type="button" onclick={() => lay([50, 50])}>In the middle</button>
      <button type="button" onclick={() => (fresh = null)}>Cancel</button>
      <Refused refusal={laying.refusal} />
    </div>
  {:else if barred}
    {const { why, instead } = $derived(barred)}
    <div class="panel row note" role="alert">
      <span class="grow">{why}</span>
      {#if instead}<button type="button" class="primary" onclick={() => argue(instead)}>Argue it</button>{/if}
      <button type="button" onclick={() => (barred = null)}>Leave it</button>
    </div>
  {:else if chart.field && seat.acts && seat.view.desk}
    <button type="button" class="add" aria-haspopup="dialog" onclick={() => (describing = true)}>+ Counter</button>
  {/if}
</div>
{#if hidden}
  <p class="key small">
    A violet outline marks what the table does not know.
    {#if chart.pieces.some(({ ghost }) => ghost)}A grey card is where the table believes it to be.{/if}
  </p>
{/if}
{#if describing}
  <NewCounterForm onready={(counter, to) => (fresh = { counter, to })} onclose={() => (describing = false)} />
{/if}

<style>
  .table {
    position: relative;
  }
  .note,
  .add {
    position: absolute;
    top: 8px;
    left: 8px;
  }
  div.note {
    width: min(32em, 100% - 68px);
    padding: 0.4em 0.6em;
  }
  .key {
    padding: 0.3em 0.7em;
    font-size: 14px;
  }
</style>
