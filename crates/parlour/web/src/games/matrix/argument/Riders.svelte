<!-- @component What a scenario’s own procedure adds to an argument, and what its author may do about it (M20, M21). -->
<script lang="ts">
  import type { ArgumentView, Content } from '../../../generated/matrix';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';
  import { ridersText } from '../words';

  const { argument, content }: { argument: ArgumentView; content: Content } = $props();
  const seat = useSeat();
  const { view } = $derived(seat);
  const { bonus, may_spend } = $derived(view.procedure);
  const spend = $derived({ type: 'spend', argument: argument.id } as const);
  /** The referee spends for a player who is in the room. */
  const proxied = $derived(
    view.desk?.queue.some((item) => item.argument === argument.id && item.amend) &&
      view.players.some(({ id, in_room, bonuses }) => id === argument.by && in_room && bonuses > 0),
  );
  const terms = $derived(ridersText(view, content.riders));
</script>

{#if terms.length > 0}<p class="small">{terms.join(' ')}</p>{/if}
{#each content.riders.cues as { name, prompt }, index (index)}
  <p class="typed">
    <b>{name}.</b>
    {#if view.desk}<span class="small">{prompt}</span>{/if}
  </p>
{/each}
{#if seat.acts && bonus && (proxied || may_spend.includes(argument.id))}
  <div>
    <Do action={proxied ? { type: 'for', player: argument.by, action: spend } : spend}>
      Spend 1 {bonus.name} for +{bonus.worth}
    </Do>
  </div>
{/if}
