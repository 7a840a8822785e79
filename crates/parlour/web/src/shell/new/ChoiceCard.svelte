<!-- @component One of a few choices, with a line about it. Their group has the class `choice-cards`. -->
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
  <span class="titled"><b>{title}</b> <small>{@render children()}</small></span>
</label>

<style>
  :global(.choice-cards) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 8px;
  }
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
  small {
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
