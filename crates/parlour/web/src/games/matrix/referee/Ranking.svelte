<!-- @component Ranks the parties to a conflict, strongest first (M9). -->
<script lang="ts">
  import type { PartyView } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Party from '../argument/Party.svelte';
  import Select from '../widgets/Select.svelte';
  import { REFEREE, cardOf } from '../words';

  let { parties = $bindable(), likely }: { parties: PartyView[]; likely: PartyView[] } = $props();
  const seat = useSeat();
  const SUGGESTED = 6;
  const keyOf = ({ character, player }: PartyView): string => character ?? `player ${player}`;
  const unranked = (party: PartyView): boolean => !parties.some((other) => keyOf(other) === keyOf(party));
  const anyone = $derived(
    [
      ...seat.view.characters
        .filter(({ removed }) => !removed)
        .map(({ id, name, controller }) => ({ character: id, name, player: controller ?? REFEREE })),
      ...seat.view.players.map(({ id, name }) => ({ character: null, name, player: id })),
    ].filter(unranked),
  );

  function raise(index: number): void {
    parties.splice(index - 1, 0, ...parties.splice(index, 1));
  }
</script>

<fieldset class="stack">
  <legend>The parties: add them strongest first</legend>
  <ol class="bare">
    {#each parties as party, index (keyOf(party))}
      <li class="row">
        {index + 1}. <Party {party} />
        <button
          type="button"
          class="quiet"
          aria-label="Rank {party.name} higher"
          disabled={index === 0}
          onclick={() => raise(index)}
        >
          ▲
        </button>
        <button
          type="button"
          class="quiet"
          aria-label="Leave out {party.name}"
          onclick={() => parties.splice(index, 1)}
        >
          ✕
        </button>
      </li>
    {/each}
  </ol>
  <div class="row">
    {#each likely.filter(unranked).slice(0, SUGGESTED) as party (keyOf(party))}
      <button type="button" onclick={() => parties.push({ ...party })}>
        + {cardOf(seat.view, party.character)?.name ?? party.name}
      </button>
    {/each}
  </div>
  {#key parties.length}
    <Select
      label="Another party"
      empty="Choose…"
      options={anyone.map((value) => ({ value, label: value.name }))}
      bind:value={() => undefined, (party: PartyView | undefined) => party && parties.push(party)}
    />
  {/key}
</fieldset>

<style>
  fieldset {
    font-size: 0.93em;
  }
  li button {
    width: 40px;
  }
</style>
