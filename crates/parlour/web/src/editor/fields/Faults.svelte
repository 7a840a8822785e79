<!-- @component The problems of one value: with `only`, not those of what lies within it. -->
<script lang="ts">
  import { pathText, type Path } from '../path';
  import { theWork } from '../work.svelte';

  const { path, only = false }: { path: Path; only?: boolean } = $props();
  const work = theWork();
  const problems = $derived(work.problemsIn(path).filter((problem) => !only || problem.path === pathText(path)));
</script>

{#each problems as { message }, n (n)}<p class="error-text">{message}</p>{/each}
