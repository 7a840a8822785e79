<!-- @component Sets a table and goes straight to it: `#/learn/GAME` for a lesson, and `#/alone/SCENARIO` against the computer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import KeyField from '../KeyField.svelte';
  import Notice from '../Notice.svelte';
  import type { Route } from '../route';
  import { startAlone, startLesson } from './quickStart';

  const { route }: { route: Route } = $props();
  const learning = $derived(route.page === 'learn');
  let error = $state<string | null>(null);

  async function begin(): Promise<void> {
    error = null;
    const [name] = route.path;
    const answer = await (learning ? startLesson(name) : startAlone(name ?? '', route.query.get('level')));
    if (!answer) error = learning ? 'There is no lesson for that game.' : 'That scenario is not one to play alone.';
    else if (answer.ok) location.replace(answer.value);
    else error = answer.refusal.message;
  }

  onMount(begin);
</script>

{#if error}
  <Notice title="The {learning ? 'lesson' : 'game'} could not begin" text={error}>
    <KeyField />
    <button class="btn primary" onclick={begin}>Try again</button>
  </Notice>
{:else}
  <div class="wallpaper"></div>
{/if}
