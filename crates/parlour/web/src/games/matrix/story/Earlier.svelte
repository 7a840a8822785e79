<!-- @component The way back through a list that draws only its `most` latest items, so that a long game is no slower. -->
<script lang="ts" module>
  export const AT_A_TIME = 50;
</script>

<script lang="ts">
  import { toastRefusal } from '../../../ui/attempt.svelte';
  import { useSeat } from '../seat.svelte';

  /** `total` counts the items in as much of the log as has been fetched. */
  let { most = $bindable(), total }: { most: number; total: number } = $props();
  const { table } = useSeat();

  async function fetchMore(): Promise<void> {
    most += AT_A_TIME;
    if (total < most) await toastRefusal(table.earlier());
  }
</script>

{#if total > most || table.hasEarlier}<button type="button" onclick={fetchMore}>Show what came earlier</button>{/if}
