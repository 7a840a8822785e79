<!-- @component One value of the draft, with its label and its problems. Emptied, it leaves the draft. -->
<script lang="ts" module>
  export interface Spec {
    label: string;
    /** `words` is a list typed with commas, and `phrases` one to a line; `one` and `many` choose among `options`. */
    kind: 'line' | 'prose' | 'number' | 'flag' | 'words' | 'phrases' | 'one' | 'many';
    hint?: string;
    /** What holds when nothing is given. */
    empty?: string;
    /** Whether empty text stays in the draft. */
    required?: boolean;
  }
</script>

<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import { rowsFor } from '../../ui/rows';
  import { pathText, type Path } from '../path';
  import { theWork } from '../work.svelte';
  import Faults from './Faults.svelte';

  interface Props extends Spec {
    path: Path;
    options?: string[];
    /** Takes the new value in the draft's stead. */
    onset?: (value: unknown) => void;
  }

  const { path, label, kind, hint, empty, required = false, options = [], onset }: Props = $props();
  const id = $props.id();
  const work = theWork();
  const value = $derived(work.get(path));
  const chosen = $derived([value ?? []].flat().map(String));
  const control = $derived({
    id,
    class: 'input',
    'aria-describedby': `${id}-notes`,
    'aria-invalid': work.problemsIn(path).length > 0,
  });
  const set = (next: unknown): void => (onset ? onset(next) : work.set(path, next));
  const text = (): string => String(value ?? '');
  const setText = (next: string): void => set(next || (required ? '' : undefined));

  const split = (words: string): string[] =>
    words.split(kind === 'words' ? /[,;]/ : '\n').flatMap((word) => word.trim() || []);
  /** The words as typed, which stand for as long as they say the same as the draft. */
  let typed = $state('');
  const words = (): string =>
    split(typed).join() === chosen.join() ? typed : chosen.join(kind === 'words' ? ', ' : '\n');
  const setWords = (next: string): void => set(split((typed = next)));

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    set([...chosen, select.value]);
    select.value = '';
  }
</script>

<div class="stack value" data-path={pathText(path)}>
  {#if kind === 'flag'}
    <label class="check caption"><input type="checkbox" bind:checked={() => value === true, set} />{label}</label>
  {:else}
    <label class="caption" for={id}>{label}</label>
  {/if}
  {#if kind === 'line'}
    <input
      {...control}
      dir="auto"
      autocomplete="off"
      placeholder={empty}
      list="{id}-options"
      bind:value={text, setText}
    />
    <datalist id="{id}-options">
      {#each options as option (option)}<option value={option}></option>{/each}
    </datalist>
  {:else if kind === 'prose'}
    <textarea {...control} dir="auto" rows={rowsFor(text(), 3)} placeholder={empty} bind:value={text, setText}
    ></textarea>
  {:else if kind === 'number'}
    <NumberInput {...control} placeholder={empty} {value} onset={set} />
  {:else if kind === 'words'}
    <input {...control} dir="auto" placeholder={empty} bind:value={words, setWords} />
  {:else if kind === 'phrases'}
    <textarea {...control} dir="auto" rows={rowsFor(words(), 3)} placeholder={empty} bind:value={words, setWords}
    ></textarea>
  {:else if kind === 'one'}
    <select {...control} bind:value={text, setText}>
      <option value="">{empty ?? 'Choose…'}</option>
      {#each new Set([...options, ...chosen].filter(Boolean)) as option (option)}<option>{option}</option>{/each}
    </select>
  {:else if kind === 'many'}
    <div class="row">
      {#each chosen as name, n (n)}
        <button
          class="btn"
          aria-label="{label}: remove {name}"
          onclick={() => set(chosen.filter((_, other) => other !== n))}
        >
          {name}<Icon name="close" />
        </button>
      {/each}
      <select {...control} onchange={add}>
        <option value="">Add…</option>
        {#each new Set(options.filter((it) => it && !chosen.includes(it))) as option (option)}
          <option>{option}</option>
        {/each}
      </select>
    </div>
  {/if}
  <div id="{id}-notes">
    {#if hint}<p class="aside-text">{hint}</p>{/if}
    <Faults {path} />
  </div>
</div>

<style>
  textarea {
    min-height: 4.6em;
    max-height: 60dvh;
    resize: vertical;
  }
  .btn {
    padding: 0 0.5em 0 0.8em;
    background: var(--paper-shade);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  @supports (field-sizing: content) {
    textarea {
      field-sizing: content;
    }
  }
</style>
