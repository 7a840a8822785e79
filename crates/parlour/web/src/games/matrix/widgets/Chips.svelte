<!-- @component Any number of choices from a list. -->
<script lang="ts" generics="T">
  import type { Choice } from '../argument/forms';

  interface Props {
    label: string;
    value: T[];
    options: Choice<T>[];
  }

  let { label, value = $bindable(), options }: Props = $props();

  function toggle(item: T): void {
    value = value.includes(item) ? value.filter((other) => other !== item) : [...value, item];
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option (option.value)}
      <label class="check chip">
        <input type="checkbox" checked={value.includes(option.value)} onchange={() => toggle(option.value)} />
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  label {
    max-width: 100%;
  }
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
