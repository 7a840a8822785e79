<!-- @component A line to copy, with its button. `children` are more buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copyFrom } from './copy';
  import Icon from './Icon.svelte';

  interface Props {
    value: string;
    /** The names of the box and of the button. */
    label: string;
    verb?: string;
    children?: Snippet;
  }
  const { value, label, verb, children }: Props = $props();

  let box: HTMLInputElement;
  let copied = $state<{ value: string; ok: boolean }>();
  const outcome = $derived(copied?.value === value ? copied.ok : null);
</script>

<div class="box-and-buttons">
  <input class="input" readonly aria-label={label} {value} bind:this={box} onfocus={() => box.select()} />
  <button class="btn" aria-label={verb} onclick={async () => (copied = { value, ok: await copyFrom(box) })}>
    <Icon name={outcome ? 'check' : 'copy'} />Copy
  </button>
  {@render children?.()}
</div>
<p role="status" class={['aside-text', { 'visually-hidden': outcome !== false }]}>
  {#if outcome !== null}{outcome ? 'Copied.' : 'This browser would not copy. It is selected: copy it yourself.'}{/if}
</p>

<style>
  input {
    border-color: var(--rule);
    color: var(--ink-soft);
  }
  button {
    padding: 0 10px;
  }
  div > :global([aria-expanded='true']) {
    background: var(--gilt-pale);
  }
</style>
