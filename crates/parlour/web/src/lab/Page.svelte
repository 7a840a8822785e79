<!-- @component `#/lab`, `#/lab/SCENARIO?settings=JSON`, or `#/lab?offered` for the text given to `studyScenario`. -->
<script lang="ts">
  import { keepAsking } from '../api/keepAsking.svelte';
  import Notice from '../shell/Notice.svelte';
  import type { Route } from '../shell/route';
  import Lab from './Lab.svelte';
  import { open } from './opening';

  const { route }: { route: Route } = $props();
  const opening = keepAsking(() => open(route));
</script>

{#if !opening.answer}
  <div class="wallpaper"></div>
{:else if opening.answer.ok}
  <Lab opening={opening.answer.value} />
{:else}
  <Notice title="The Lab cannot open" text={opening.answer.refusal.message} />
{/if}
