<!-- @component A choice among pictures. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    choices: [choice: T, label: string][];
    isChosen: (choice: T) => boolean;
    onchoose: (choice: T) => void;
    picture: Snippet<[T]>;
  }
  const { label, choices, isChosen, onchoose, picture }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as [choice, words], n (n)}
    <label class={{ chosen: isChosen(choice) }}>
      <input type="radio" {name} checked={isChosen(choice)} onchange={() => onchoose(choice)} />
      {@render picture(choice)}
      <span dir="auto">{words}</span>
    </label>
  {/each}
</div>

<style>
  div {
    --cameo: 36px;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    align-content: start;
    justify-items: center;
    min-width: var(--target);
    max-width: 7rem;
    padding: 4px 3px;
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--paper-bright);
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .chosen {
    background: var(--gilt-pale);
    box-shadow: 0 0 0 2px var(--velvet);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
