<!-- @component Chooses one thing to vary, and its values. -->
<script lang="ts">
  import type { Design } from './design.svelte';

  const { design }: { design: Design } = $props();

  function enter({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    design.values = currentTarget.value.split(/[\s,]+/).filter(Boolean);
  }
</script>

<label class="field">
  <span>Compare <small>Every value plays the same seeds.</small></span>
  <select class="input" bind:value={() => design.swept, (name) => design.sweep(name)}>
    <option value="">Nothing: one set of rules</option>
    {#each design.variables as { name, label } (name)}<option value={name}>{label}</option>{/each}
  </select>
</label>

{#if design.variable?.range}
  <label class="field">
    <span>Values <small>With commas between. The rest are compared with the first.</small></span>
    <input class="input" value={design.values.join(', ')} onchange={enter} />
  </label>
{:else if design.variable}
  <div role="group" aria-label="Values">
    {#each design.variable.choices as { value, label } (value)}
      <label class="check"><input type="checkbox" {value} bind:group={design.values} />{label}</label>
    {/each}
  </div>
{/if}
