<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    /** The words on the button that goes ahead. */
    verb: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, text, verb, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  <div>
    <button class="btn" onclick={onclose}>Cancel</button>
    <button class="btn primary" onclick={confirm}>{verb}</button>
  </div>
</Dialog>

<style>
  p {
    margin: 0 0 16px;
  }
  div {
    display: flex;
    justify-content: end;
    gap: 8px;
  }
</style>
