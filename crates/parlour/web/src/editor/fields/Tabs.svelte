<!-- @component The parts of an editor. It marks those with problems, and turns to the one that is sought. -->
<script lang="ts" module>
  /** Each part's name, and the draft's keys that it edits. */
  export type Parts = Record<string, string[]>;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { theWork } from '../work.svelte';

  let { parts, open = $bindable() }: { parts: Parts; open: string } = $props();
  const work = theWork();

  $effect(() => {
    const key = String(work.sought[0]);
    const holder = Object.entries(untrack(() => parts)).find(([, keys]) => keys.includes(key));
    if (holder) open = holder[0];
  });
</script>

<nav aria-label="Parts of the scenario">
  {#each Object.entries(parts) as [name, keys] (name)}
    <button aria-current={name === open} onclick={() => (open = name)}>
      {name}
      {#if keys.some((key) => work.problemsIn([key]).length)}
        <Icon name="warning" /><span class="visually-hidden">(has problems)</span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    position: sticky;
    top: -14px;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    margin: -14px -14px 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--paper-shade);
  }
  button {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-height: var(--target);
    padding: 0 8px;
    border-bottom: 1px solid var(--rule);
    font: 700 1rem var(--serif);
    outline-offset: -3px;
  }
  [aria-current='true'] {
    box-shadow: inset 0 -3px var(--velvet);
    color: var(--velvet);
  }
  @media (width <= 479.9px) {
    nav {
      position: static;
    }
    button {
      flex-basis: 25%;
    }
  }
</style>
