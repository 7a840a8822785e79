<!-- @component One effect or edit, as blanks to fill in. -->
<script lang="ts">
  import type { Who } from '../../../generated/matrix';
  import NumberInput from '../../../ui/NumberInput.svelte';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Select from '../widgets/Select.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { EFFECTS, choices, named, type Form } from './forms';

  interface Props {
    form: Form;
    values: Record<string, unknown>;
    onset: (key: string, value: unknown) => void;
    onremove: () => void;
  }

  const { form, values, onset, onremove }: Props = $props();
  const seat = useSeat();
</script>

<fieldset>
  <legend>{form.title}</legend>
  <div class="row">
    {#each Object.entries(form.blanks) as [key, { label, sort, empty }] (key)}
      {const value = $derived(values[key])}
      {#if sort === 'yes' || sort === 'no'}
        <label class="check">
          <input type="checkbox" bind:checked={() => value === true, (on) => onset(key, on)} />{label}
        </label>
      {:else if sort === 'number'}
        <label class="grow">
          <span class="label">{label}</span><NumberInput
            required
            min={-1e6}
            max={1e6}
            {value}
            onset={(number) => onset(key, number ?? '')}
          />
        </label>
      {:else if sort === 'name' || sort === 'line' || sort === 'text'}
        <div class="wide">
          <TextBox
            {label}
            required={empty === undefined}
            limit={seat.view.limits[sort]}
            bind:value={() => String(value ?? ''), (text) => onset(key, text || (empty === undefined ? '' : undefined))}
          />
          {#if form === EFFECTS.crime && seat.view.crimes.length > 0}
            <Select
              label="Or name one that is known"
              empty="A new crime"
              options={[...new Set(seat.view.crimes.map(({ text }) => text))].map((text) => ({
                value: text,
                label: text,
              }))}
              bind:value={
                () => seat.view.crimes.find(({ text }) => text === value)?.text, (text) => onset(key, text ?? '')
              }
            />
          {/if}
        </div>
      {:else if sort === 'players'}
        <Chips
          label="{label} (none ticked: {empty})"
          options={named(seat.view.players)}
          bind:value={() => (value ?? []) as Who[], (to) => onset(key, to.length > 0 ? to : undefined)}
        />
      {:else}
        <Select
          {label}
          {empty}
          options={choices(seat.view, sort)}
          bind:value={() => value as string | number | undefined, (choice) => onset(key, choice)}
        />
      {/if}
    {/each}
  </div>
  <button type="button" class="quiet" aria-label="Remove: {form.title}" onclick={onremove}>✕</button>
</fieldset>

<style>
  fieldset {
    position: relative;
    padding: 0.4em 0.6em 0.6em;
    border-left: 4px solid var(--good);
    border-radius: 6px;
    background: #eef2df;
  }
  legend {
    float: left;
    width: 100%;
    padding-right: 30px;
    color: var(--good);
    font-size: 0.95em;
  }
  div.row {
    clear: both;
    align-items: end;
  }
  .wide {
    flex-basis: 100%;
  }
  button {
    position: absolute;
    top: 0;
    right: 0;
    width: 40px;
  }
</style>
