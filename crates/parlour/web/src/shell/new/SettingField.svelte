<!-- @component One setting: a word from its choices, a number within its range, or a list of its own. -->
<script lang="ts">
  import type { Setting } from '../../generated/core';
  import RuleLink from '../../ui/RuleLink.svelte';

  interface Props {
    setting: Setting;
    value: unknown;
    changed?: boolean;
    onchoose: (value: unknown) => void;
    onrule: (rule: string) => void;
  }

  const { setting, value, changed = false, onchoose, onrule }: Props = $props();
  const id = $props.id();
  const NUMBER = '#number';
  const LIST = '#list';
  /** The number to return to after a word was chosen. */
  let lastNumber: number | undefined;

  const kind = $derived.by(() => {
    if (setting.choices.some((choice) => choice.value === String(value))) return String(value);
    return setting.range ? NUMBER : LIST;
  });

  function choose(chosen: string): void {
    if (typeof value === 'number') lastNumber = value;
    if (chosen === NUMBER) onchoose(lastNumber ?? setting.range?.[0]);
    else if (chosen === LIST) onchoose([]);
    else onchoose(typeof value === 'boolean' ? chosen === 'true' : chosen);
  }

  /** What cannot be read is passed on as it is, for the server to say what is wrong with it. */
  function enter({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    try {
      onchoose(JSON.parse(currentTarget.value));
    } catch {
      onchoose(currentTarget.value);
    }
  }
</script>

<div class={['field', { changed }]}>
  <span>
    <span {id}>{setting.label}</span>{#if setting.rule}<RuleLink rule={setting.rule} onopen={onrule} />{/if}
  </span>
  <div>
    {#if setting.choices.length}
      <select class="input" aria-labelledby={id} bind:value={() => kind, choose}>
        {#if setting.range}<option value={NUMBER}>A number</option>{/if}
        {#each setting.choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
        {#if setting.custom}<option value={LIST}>My own list</option>{/if}
      </select>
    {/if}
    {#if kind === NUMBER && setting.range}
      {const [min, max] = $derived(setting.range)}
      <input
        class="input"
        type="number"
        inputmode="numeric"
        aria-labelledby={id}
        {min}
        {max}
        {value}
        onchange={enter}
      />
    {:else if kind === LIST}
      <label>
        <small>Write {setting.custom}, inside square brackets.</small>
        <input class="input" value={typeof value === 'string' ? value : JSON.stringify(value)} onchange={enter} />
      </label>
    {/if}
  </div>
</div>

<style>
  .field > div {
    display: flex;
    flex: 1 1 16rem;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
  }
  .input {
    flex: 1 1 6rem;
    width: 6rem;
  }
  label,
  label .input {
    width: 100%;
  }
  .changed .input {
    border-color: var(--velvet);
    background-color: #fff1cf;
    font-weight: 600;
  }
</style>
