<!-- @component The referee rewrites an argument's effects, where its author sees it (M5). -->
<script lang="ts">
  import type { Content } from '../../../generated/matrix';
  import { effectsOf } from '../argument/draft';
  import Effects from '../argument/Effects.svelte';
  import { useSeat } from '../seat.svelte';
  import Form from '../widgets/Form.svelte';

  const { argument, content, ondone }: { argument: string; content: Content; ondone: () => void } = $props();
  const seat = useSeat();
  // svelte-ignore state_referenced_locally
  let { effects, waive } = $state({ effects: effectsOf(content), waive: content.waived });
</script>

<Form action={{ type: 'amend', argument, effects, waive }} submit="Save the effects" {ondone}>
  <Effects bind:effects />
  {#if seat.view.characters.length > 0}
    <label class="check"><input type="checkbox" bind:checked={waive} />Waive the rules of theft and arrest</label>
  {/if}
</Form>
