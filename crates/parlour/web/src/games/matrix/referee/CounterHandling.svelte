<!-- @component The referee's hand on one counter: its strength, its status, and who can see it (M30). -->
<script lang="ts">
  import type { Action, CounterView, Edit, Who } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import TextBox from '../widgets/TextBox.svelte';

  interface Props {
    id: string;
    counter: CounterView;
    controller: Who | null;
    ondone: () => void;
  }

  const { id, counter, controller, ondone }: Props = $props();
  const seat = useSeat();
  let status = $derived(counter.status);
  const change = (edit: Edit, to?: Who[]): Action => ({ type: 'change', edits: [edit], to });
  const alter = (how: { by?: number; status?: string }): Action =>
    change({ type: 'effect', effect: { type: 'counter', counter: id, ...how } });
</script>

<h3>Change it</h3>
{#if counter.strength !== null}
  <div class="row">
    <Do aria-label="Weaken" disabled={counter.strength === 0} action={alter({ by: -1 })}>− 1</Do>
    <b role="status">Strength {counter.strength}</b>
    <Do aria-label="Strengthen" action={alter({ by: 1 })}>+ 1</Do>
  </div>
{/if}
<Form action={alter({ status })} submit="Set the status" disabled={status === counter.status} {ondone}>
  <TextBox label="Status" brisk limit={seat.view.limits.name} bind:value={status} />
</Form>
<div class="row">
  {#if counter.hidden}
    <Do action={change({ type: 'show', counter: id })} {ondone}>Show it to the table</Do>
    {#each seat.view.players.filter((player) => player.id !== controller) as player (player.id)}
      <Do action={change({ type: 'show', counter: id }, [player.id])} {ondone}>Only to {player.name}</Do>
    {/each}
  {:else}
    <Do action={change({ type: 'hide', counter: id })} {ondone}>Hide it</Do>
  {/if}
  <Do
    action={change({ type: 'remove', card: id, removed: true }, counter.hidden ? [controller ?? []].flat() : undefined)}
    {ondone}
  >
    Take it off the map
  </Do>
</div>
