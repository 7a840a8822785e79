<!-- @component The commonest changes to one card, on its sheet: where it is, and whose. -->
<script lang="ts">
  import type { CharacterView, Edit, Who } from '../../../generated/matrix';
  import { choices, named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import { REFEREE } from '../words';
  import Audience from './Audience.svelte';

  const { card, character, ondone }: { card: string; character?: CharacterView; ondone: () => void } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  let at: string | number | undefined = $state();
  let player: Who | undefined = $state();
  let to: Who[] | undefined = $state();
  const edits = $derived<Edit[]>([
    ...(at === undefined ? [] : [{ type: 'put', card, at: String(at) } as const]),
    ...(player === undefined
      ? []
      : [{ type: 'control', character: card, player: player === REFEREE ? null : player } as const]),
  ]);
  const barred = $derived(
    character
      ? view.places.filter(
          ({ id, restricted }) => restricted && ![...character.admitted, ...character.leave].includes(id),
        )
      : [],
  );
</script>

<h3>Change it</h3>
<Form action={{ type: 'change', edits, to }} submit="Change" disabled={edits.length === 0} {ondone}>
  <div class="row">
    <Select label="Put it" empty="Where it is" options={choices(view, character ? 'place' : 'spot')} bind:value={at} />
    {#if character}
      <Select
        label="Played by"
        empty="As now"
        options={[...named(view.players), { value: REFEREE, label: 'Nobody' }]}
        bind:value={player}
      />
    {/if}
  </div>
  <Audience bind:to />
  {#snippet beside()}
    {#each barred as { id, name } (id)}<Do action={{ type: 'leave', character: card, place: id, grant: true }}>
        Leave for {name}
      </Do>{/each}
  {/snippet}
</Form>
