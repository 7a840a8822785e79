<!-- @component A menu of kinds of effect or edit. It is a list of buttons, so that arrow keys add nothing by accident. -->
<script lang="ts" generics="T">
  import type { Choice } from './forms';

  const { noun, kinds, onadd }: { noun: string; kinds: Choice<T>[]; onadd: (kind: T) => void } = $props();
  let open = $state(false);
  let opener: HTMLElement | undefined = $state();

  function add(kind: T): void {
    onadd(kind);
    open = false;
    opener?.focus();
  }
</script>

<button type="button" class="quiet" aria-expanded={open} bind:this={opener} onclick={() => (open = !open)}>
  + {noun}
</button>
{#if open}
  <div class="row" role="group" aria-label="Kinds of {noun.toLowerCase()}">
    {#each kinds as { value, label } (label)}<button type="button" onclick={() => add(value)}>{label}</button>{/each}
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
    order: 1;
    font-size: 0.9em;
  }
</style>
