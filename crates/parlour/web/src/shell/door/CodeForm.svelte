<!-- @component Takes a code, and goes to `#/PAGE/CODE` as soon as it is whole. -->
<script lang="ts">
  import { CODE_LENGTH, tidyCode } from './code';

  interface Props {
    page: 'join' | 'tv';
    label: string;
    verb: string;
    /** A code that did not work, to be put right. Given, even empty, it puts the cursor in the box. */
    tried?: string;
  }
  const { page, label, verb, tried }: Props = $props();
  const id = $props.id();
  let typed = $derived(tried ?? '');
  const code = $derived(tidyCode(typed));

  function go(event?: Event): void {
    event?.preventDefault();
    if (!code) return document.getElementById(id)?.focus();
    const hash = `#/${page}/${encodeURIComponent(code)}`;
    // The same code again is a second try.
    if (location.hash === hash) dispatchEvent(new HashChangeEvent('hashchange'));
    else location.hash = hash;
  }
</script>

<form onsubmit={go}>
  <label for={id}>{label}</label>
  <input
    {id}
    class="input"
    placeholder="Code"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
    {@attach (input) => void (tried !== undefined && setTimeout(() => input.focus()))}
    oninput={({ currentTarget }) => tidyCode(currentTarget.value).length === CODE_LENGTH && queueMicrotask(go)}
  />
  <button class="btn primary">{verb}</button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 8px;
  }
  label {
    font: 700 1.05rem var(--serif);
  }
  input {
    width: 7rem;
    padding-inline: 0;
    font: 700 1.1rem var(--sans);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }
  button {
    padding-inline: 0.7em;
  }
  input::placeholder {
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
</style>
