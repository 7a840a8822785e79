<!-- @component What the computer would do in this seat. An argument goes into the box, to be made one's own. -->
<script lang="ts">
  import type { Advice } from '../../../generated/core';
  import type { Action } from '../../../generated/matrix';
  import { toast } from '../../../ui/messages.svelte';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';

  const seat = useSeat();
  let hint: { advice: Advice<Action>; prompt: number | undefined } | undefined = $state.raw();
  const advice = $derived(hint?.prompt === seat.table.prompt?.id ? hint?.advice : undefined);

  async function ask(): Promise<void> {
    const prompt = seat.table.prompt?.id;
    const given = await seat.table.hint();
    if (!given.ok) toast(given.refusal.message);
    hint = given.ok ? { advice: given.value, prompt } : undefined;
  }

  function adopt(action: Action): void {
    if (action.type === 'argue') seat.compose({ whole: action });
    hint = undefined;
  }
</script>

<button type="button" class="quiet" onclick={ask}>Hint</button>
{#if advice}
  {const { action, why } = $derived(advice)}
  <div class="warning stack" role="status">
    <p>{why}</p>
    {#if action.type === 'argue'}<p class="prose typed">{action.text}</p>{/if}
    <div class="row">
      {#if action.type === 'argue'}
        <button type="button" onclick={() => adopt(action)}>
          {seat.draft?.text ? 'Replace my draft' : 'Put it in the box'}
        </button>
      {:else}
        <Do {action} ondone={() => (hint = undefined)}>Do that</Do>
      {/if}
      <button type="button" class="quiet" onclick={() => (hint = undefined)}>No thanks</button>
    </div>
  </div>
{/if}

<style>
  [role='status'] {
    flex-basis: 100%;
  }
</style>
