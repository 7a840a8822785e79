<!-- @component A button that asks for a file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { accept, onfile, children }: { accept: string; onfile: (file: File) => void; children: Snippet } = $props();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    input.value = '';
  }
</script>

<label class="btn">{@render children()}<input class="visually-hidden" type="file" {accept} onchange={take} /></label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
</style>
