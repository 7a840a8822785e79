<!-- @component One of a few choices, with a line about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The group's. */
    name: string;
    title: string;
    checked: boolean;
    onchoose: () => void;
    children: Snippet;
  }
  const { name, title, checked, onchoose, children }: Props = $props();
</script>

<label>
  <input type="radio" {name} {checked} onchange={onchoose} />
  <span><b>{title}</b> <small>{@render children()}</small></span>
</label>

<style>
  label {
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-bright);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--velvet);
    background: #fff1cf;
    box-shadow: 0 0 0 1px var(--velvet);
  }
  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 1px 0 0;
  }
  b {
    font: 700 1.1rem/1.2 var(--serif);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
