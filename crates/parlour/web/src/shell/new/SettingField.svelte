<!-- @component One setting: a word from its choices, a number within its range, or a list of its own. -->
<script lang="ts">
  import type { Setting } from '../../generated/core';
  import NumberInput from '../../ui/NumberInput.svelte';
  import RuleLink from '../../ui/RuleLink.svelte';

  interface Props {
    setting: Setting;
    value: unknown;
    changed?: boolean;
    /** Why the value is refused. */
    error?: string;
    /** Where an editor's list of problems looks for it. */
    path?: string;
    onchoose: (value: unknown) => void;
    onrule: (rule: string) => void;
  }

  const { setting, value, changed = false, error, path, onchoose, onrule }: Props = $props();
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
  function parsed(text: string): unknown {
    try {
      return JSON.parse(text) ?? text;
    } catch {
      return text;
    }
  }

  /** The list as typed, which stands for as long as it says the same as the value. */
  let typed = $state('');
  const written = (list: unknown): string => (typeof list === 'string' ? list : JSON.stringify(list));
  const list = (): string => (written(parsed(typed)) === written(value) ? typed : written(value));
  const control = $derived({ class: 'input', 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error` });
</script>

<div class={['field', { changed }]} data-path={path}>
  <span>
    <span {id}>{setting.label}</span>{#if setting.rule}<RuleLink rule={setting.rule} onopen={onrule} />{/if}
  </span>
  <div>
    {#if setting.choices.length}
      <select {...control} aria-labelledby={id} bind:value={() => kind, choose}>
        {#if setting.range}<option value={NUMBER}>A number</option>{/if}
        {#each setting.choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
        {#if setting.custom}<option value={LIST}>My own list</option>{/if}
      </select>
    {/if}
    {#if kind === NUMBER && setting.range}
      {const [min, max] = $derived(setting.range)}
      <NumberInput
        {...control}
        inputmode="numeric"
        aria-labelledby={id}
        {min}
        {max}
        {value}
        onset={(number) => onchoose(number ?? '')}
      />
    {:else if kind === LIST}
      <label>
        <small>Write {setting.custom}, inside square brackets.</small>
        <input {...control} bind:value={list, (text) => onchoose(parsed((typed = text)))} />
      </label>
    {/if}
    {#if error}<p class="error-text" id="{id}-error">{error}</p>{/if}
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
  .field :global(.input) {
    flex: 1 1 6rem;
    width: 6rem;
  }
  p,
  label,
  .field label :global(.input) {
    width: 100%;
  }
  .changed :global(.input) {
    border-color: var(--velvet);
    background-color: #fff1cf;
    font-weight: 600;
  }
</style>
