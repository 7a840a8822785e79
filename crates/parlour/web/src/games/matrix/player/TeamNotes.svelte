<!-- @component What of this seat's is on its way: words that wait for approval, and votes that wait for the team. -->
<script lang="ts">
  import type { Action, Case } from '../../../generated/matrix';
  import type { Held } from '../../../generated/server';
  import { joined } from '../../../ui/words';
  import { useSeat } from '../seat.svelte';

  const seat = useSeat();
  const { table } = seat;

  function caseOf({ action }: Held): Case | undefined {
    const sent = action as Action;
    return sent.type === 'argue' ? sent : sent.type === 'answer' ? sent.counter : undefined;
  }

  function takeBack(held: Held): void {
    const whole = caseOf(held);
    if (whole) seat.compose({ whole });
    table.withdraw(held.id);
  }
</script>

{#each table.held as held (held.id)}
  <section class={['panel stack', { hushed: !held.open }]} aria-label="Sent for approval">
    <p class={held.returned ? 'warning' : 'small'} role="status">{held.returned ?? 'Waiting for approval.'}</p>
    <p class="prose typed" dir="auto">{held.words[0]}</p>
    <div>
      <button type="button" onclick={() => takeBack(held)}>
        {caseOf(held) ? 'Edit it again' : held.returned ? 'Put it away' : 'Take it back'}
      </button>
    </div>
  </section>
{/each}
{#if table.team?.awaitedVoters.length}
  {const { awaitedVoters, captain, count } = $derived(table.team)}
  <div class="panel row" role="status">
    <p class="grow">Your vote is in. Waiting for {joined(awaitedVoters)}.</p>
    {#if !captain}<button type="button" onclick={count}>Count without them</button>{/if}
  </div>
{/if}
