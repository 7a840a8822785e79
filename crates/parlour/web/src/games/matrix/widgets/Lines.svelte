<!-- @component A list of short texts, such as reasons. The button that adds one is its owner's. -->
<script lang="ts">
  import { useSeat } from '../seat.svelte';
  import TextBox from './TextBox.svelte';

  let { noun, lines = $bindable() }: { noun: string; lines: string[] } = $props();
  const seat = useSeat();

  /** A line that has just been added takes the cursor. */
  function enter(node: HTMLElement): void {
    if (document.activeElement?.hasAttribute('data-adds')) node.focus();
  }
</script>

{#each lines as line, index (index)}
  <div class="row">
    <TextBox
      label="{noun} {index + 1}"
      limit={seat.view.limits.line}
      bind:value={() => line, (text) => (lines[index] = text)}
      {@attach enter}
    />
    <button
      type="button"
      class="quiet"
      aria-label="Remove {noun.toLowerCase()} {index + 1}"
      onclick={() => lines.splice(index, 1)}
    >
      ✕
    </button>
  </div>
{/each}

<style>
  div.row {
    align-items: end;
  }
</style>
