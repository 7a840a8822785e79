<!-- @component The page's two live regions. Mounted once. -->
<script lang="ts">
  import { messages } from './messages.svelte';
</script>

<div class="toasts" aria-live="polite">
  {#each messages.toasts as { id, text } (id)}<p>{text}</p>{/each}
</div>
<div class="visually-hidden spoken" aria-live="polite" data-testid="announcer">
  {#each messages.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 100;
    inset: 52px 8px auto;
    display: grid;
    gap: 6px;
    justify-items: center;
    pointer-events: none;
  }
  .toasts p {
    max-width: 30rem;
    margin: 0;
    padding: 10px 16px;
    border: 1px solid var(--gilt);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    color: var(--paper);
    overflow-wrap: anywhere;
  }
  .spoken {
    top: 0;
  }
</style>
