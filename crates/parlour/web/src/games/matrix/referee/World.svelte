<!-- @component The referee argues for the world, or throws any dice (M23). -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { REFEREE } from '../words';
  import Audience from './Audience.svelte';
  import Floor from './Floor.svelte';

  const seat = useSeat();
  const unplayed = $derived(named(seat.view.factions.filter(({ player }) => player === null)));
  let faction: string | undefined = $state();
  let arguing = $state(false);
  let { dice, text } = $state({ dice: '2d6', text: '' });
  let to: Who[] | undefined = $state();
</script>

{#if seat.view.desk?.in_play}
  <details class="panel" bind:open={arguing}>
    <summary>Argue for the world</summary>
    {#if arguing}
      <div class="stack">
        {#if unplayed.length > 0}<Select label="As" empty="The world" options={unplayed} bind:value={faction} />{/if}
        <Floor player={REFEREE} {faction} />
      </div>
    {/if}
  </details>
{/if}
<details class="panel">
  <summary>Throw any dice</summary>
  <Form action={{ type: 'roll', dice, text: text || undefined, to }} submit="Throw them" ondone={() => (text = '')}>
    <div class="row">
      <TextBox label="Dice" placeholder="1d20, 3d6+1" brisk required limit={40} bind:value={dice} />
      <TextBox label="What for" brisk limit={seat.view.limits.line} bind:value={text} />
    </div>
    <Audience bind:to />
  </Form>
</details>
