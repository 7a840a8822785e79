<!-- @component The referee describes a new counter, and then taps the map where it goes (M30). -->
<script lang="ts">
  import type { NewCounter, Who } from '../../../generated/matrix';
  import { SYMBOLS } from '../../../generated/symbols';
  import Dialog from '../../../ui/Dialog.svelte';
  import { capitalised } from '../../../ui/words';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import Audience from './Audience.svelte';

  interface Props {
    onready: (counter: Omit<NewCounter, 'position'>, to?: Who[]) => void;
    onclose: () => void;
  }

  const { onready, onclose }: Props = $props();
  const seat = useSeat();
  const MARKERS = { '✸': 'Strike', '✖': 'Blocked', '⌂': 'Refugees', '!': 'Unrest', '⚑': 'Flag', '?': 'Rumour' };
  const symbols = [
    ...Object.entries(MARKERS).map(([value, name]) => ({ value, label: `Marker: ${name}` })),
    ...[...SYMBOLS.keys()].map((value) => ({ value, label: capitalised(value.replaceAll('-', ' ')) })),
  ];
  let name = $state('');
  let symbol: string | undefined = $state();
  let faction: string | undefined = $state();
  let strength: number | null = $state(null);
  let to: Who[] | undefined = $state();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onready({ name, symbol, faction, strength: strength ?? undefined, marker: (symbol ?? '') in MARKERS }, to);
    onclose();
  }
</script>

<Dialog title="A new counter" {onclose}>
  <form class="stack" {onsubmit}>
    <TextBox label="Name" brisk required limit={seat.view.limits.name} bind:value={name} />
    <div class="row">
      <Select label="Symbol" empty="Its initials" options={symbols} bind:value={symbol} />
      {#if seat.view.factions.length > 0}
        <Select label="Faction" empty="None" options={named(seat.view.factions)} bind:value={faction} />
      {/if}
      <label class="grow">
        <span class="label">Strength</span><input type="number" min="0" bind:value={strength} />
      </label>
    </div>
    <Audience bind:to />
    <button type="submit" class="primary">Choose where it goes</button>
  </form>
</Dialog>
