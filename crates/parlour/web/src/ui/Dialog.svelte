<!-- @component A modal sheet, open while it is mounted. Escape, the close button and a tap outside call `onclose`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }

  const { title, onclose, wide = false, children }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const outside = (event: MouseEvent): void => {
      if (event.target === dialog) onclose();
    };
    dialog.addEventListener('mousedown', outside);
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog class={['sheet', { wide }]} aria-labelledby={id} {onclose} {@attach modal}>
  <header>
    <h2 {id}>{title}</h2>
    <IconButton icon="close" label="Close" onclick={onclose} />
  </header>
  <div class="body">{@render children()}</div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(32rem, 100vw - 12px);
    max-width: none;
    max-height: min(52rem, 100dvh - 16px);
    padding: 0;
    border: 0;
    overflow: hidden;
    font: 1rem/1.4 var(--sans);
    animation: rise 0.18s ease-out;
  }
  .wide {
    width: min(48rem, 100vw - 12px);
  }
  dialog::backdrop {
    background: #140707b8;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 6px 6px 0;
    padding: 2px 2px 2px 14px;
    border-bottom: 3px double var(--rule);
  }
  h2 {
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .body {
    margin: 0 6px 6px;
    padding: 14px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  @keyframes rise {
    from {
      translate: 0 10px;
    }
  }
</style>
