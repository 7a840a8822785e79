<script lang="ts" generics="T">
  import type { Choice } from '../argument/forms';

  interface Props {
    label: string;
    value: T | undefined;
    options: Choice<T>[];
    /** What choosing nothing means. Without it a choice is required. */
    empty?: string;
  }

  let { label, value = $bindable(), options, empty }: Props = $props();
  const id = $props.id();
  const chosen = $derived(options.findIndex((option) => option.value === value));
</script>

<div class="grow">
  <label class="label" for={id}>{label}</label>
  <select
    {id}
    required={empty === undefined}
    value={chosen < 0 ? '' : String(chosen)}
    onchange={({ currentTarget }) =>
      (value = currentTarget.value === '' ? undefined : options[Number(currentTarget.value)]?.value)}
  >
    <option value="" disabled={empty === undefined}>{empty ?? 'Choose…'}</option>
    {#each options as option, index (option.value)}<option value={String(index)}>{option.label}</option>{/each}
  </select>
</div>

<style>
  label {
    display: block;
  }
</style>
