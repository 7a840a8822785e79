<!-- @component Makes an argument a project, or says who joins in it or may save against it (M21). Each tick counts at once. -->
<script lang="ts">
  import type { Adjustment, Riders } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { Attempt, useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Refused from '../widgets/Refused.svelte';
  import Select from '../widgets/Select.svelte';
  import { othersInPlay } from '../words';

  const { argument, riders }: { argument: string; riders: Riders } = $props();
  const seat = useSeat();
  const attempt = new Attempt();
  const { joint, projects, saving } = $derived(seat.view.procedure);
  const others = $derived(named(othersInPlay(seat.view, seat.view.arguments.find(({ id }) => id === argument)?.by)));
  const counts = $derived(
    Array.from({ length: projects ?? 0 }, (_, n) => ({
      value: n + 1,
      label: n ? `${n + 1} successes` : 'One success',
    })),
  );
  const adjust = (how: Partial<Adjustment>): void => void attempt.send({ type: 'adjust', argument, ...how });
</script>

<!-- A refusal puts the ticks back. -->
{#key attempt.refusal}
  <fieldset class="stack" aria-busy={attempt.busy}>
    {#if projects}
      <Select
        label="It takes"
        options={counts}
        bind:value={() => riders.project?.stages ?? 1, (stages) => adjust({ stages })}
      />
    {/if}
    {#if joint !== null}
      <Chips
        label="Joined by"
        options={others}
        bind:value={() => riders.partners, (partners) => adjust({ partners })}
      />
    {/if}
    {#if saving}
      <Chips
        label="A saving argument for"
        options={others}
        bind:value={() => riders.saves, (saves) => adjust({ saves })}
      />
    {/if}
  </fieldset>
{/key}
<Refused refusal={attempt.refusal} />

<style>
  [aria-busy='true'] {
    pointer-events: none;
  }
</style>
