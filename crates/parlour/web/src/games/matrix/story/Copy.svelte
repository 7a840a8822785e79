<!-- @component Copies some text, or shows it ready to be copied where the browser will not. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { copyFrom } from '../../../ui/copy';
  import { toast } from '../../../ui/messages.svelte';

  const { label, text }: { label: string; text: string } = $props();
  let box: HTMLTextAreaElement | undefined = $state();
  let shown = $state(false);

  async function onclick(): Promise<void> {
    shown = true;
    await tick();
    if (!box || !(await copyFrom(box))) return;
    shown = false;
    toast('Copied.');
  }
</script>

<button type="button" class="quiet" {onclick}>{label}</button>
{#if shown}<textarea readonly rows="4" aria-label="Text to copy" value={text} bind:this={box}></textarea>{/if}
