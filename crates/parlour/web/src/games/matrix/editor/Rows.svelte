<!-- @component A list of small forms, one under another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Faults from '../../../editor/fields/Faults.svelte';
  import { pathText, type Path } from '../../../editor/path';
  import { theWork } from '../../../editor/work.svelte';
  import Icon from '../../../ui/Icon.svelte';

  /** `blank` is what a new one starts as, and `row` its fields. */
  const { path, noun, blank, row }: { path: Path; noun: string; blank: object; row: Snippet<[Path, number]> } =
    $props();
  const work = theWork();
  const article = $derived(/^[aeiou]/.test(noun) ? 'an' : 'a');
  const count = $derived((work.get(path) as unknown[] | undefined)?.length ?? 0);
</script>

<Faults {path} only />
{#each { length: count }, n (n)}
  {const at = $derived([...path, n])}
  <div class="stack one" role="group" aria-label="{noun} {n + 1}" data-path={pathText(at)}>
    {@render row(at, n)}
    <Faults path={at} only />
    <button class="btn quiet" aria-label="Remove {noun} {n + 1}" onclick={() => work.set(at, undefined)}>
      <Icon name="close" />Remove
    </button>
  </div>
{/each}
<div>
  <button class="btn" onclick={() => work.set([...path, count], blank)}>
    <Icon name="plus" />Add {article}
    {noun}
  </button>
</div>

<style>
  .one {
    padding: 10px;
    border-left: 3px solid var(--gilt);
    background: var(--paper-shade);
  }
  .one > button {
    justify-self: end;
  }
</style>
