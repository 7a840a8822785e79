<script lang="ts">
  import { toast } from '../../../ui/messages.svelte';
  import { useSeat } from '../seat.svelte';

  const { table } = useSeat();

  async function fetchMore(): Promise<void> {
    const answer = await table.earlier();
    if (!answer.ok) toast(answer.refusal.message);
  }
</script>

{#if table.hasEarlier}<button type="button" onclick={fetchMore}>Show what came earlier</button>{/if}
