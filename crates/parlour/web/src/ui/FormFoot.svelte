<!-- @component A long form's one button, and why it was last refused. It stays in sight while the form scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { error, busy, children }: { error: string | null; busy?: boolean; children: Snippet } = $props();
</script>

<footer>
  {#if error}<p class="error-text" role="alert">{error}</p>{/if}
  <button class="btn primary" aria-disabled={busy}>{@render children()}</button>
</footer>

<style>
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 8px;
    margin: 0 -12px;
    padding: 10px 12px 12px;
    border-top: 1px solid var(--rule);
    background: var(--paper);
  }
  button {
    min-height: 52px;
    font: 700 1.3rem var(--serif);
  }
</style>
