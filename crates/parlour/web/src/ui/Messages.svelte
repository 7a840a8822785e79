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
  /* The latest lies over the top bar's title, or where a page with no bar says. The others are only heard. */
  .toasts {
    position: fixed;
    z-index: 100;
    inset: var(--toasts, 2px var(--target) auto);
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .toasts p {
    display: grid;
    align-items: center;
    min-height: 40px;
    padding: 2px 12px;
    border: 1px solid var(--gilt);
    border-radius: var(--radius);
    background: var(--baize);
    color: var(--paper);
    font-size: clamp(0.8rem, 2vw, 1rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .toasts p:not(:last-child) {
    position: absolute;
    clip-path: inset(50%);
  }
  .spoken {
    top: 0;
  }
</style>
