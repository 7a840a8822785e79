<!-- @component Makes an argument a project, or says who joins in it or may save against it (M21). -->
<script lang="ts">
  import type { Riders } from '../../../generated/matrix';
  import { named } from '../argument/forms';
  import { useSeat } from '../seat.svelte';
  import Chips from '../widgets/Chips.svelte';
  import Form from '../widgets/Form.svelte';
  import Select from '../widgets/Select.svelte';

  const { argument, riders, ondone }: { argument: string; riders: Riders; ondone: () => void } = $props();
  const seat = useSeat();
  const { joint, projects, saving } = $derived(seat.view.procedure);
  const author = $derived(seat.view.arguments.find(({ id }) => id === argument)?.by);
  const others = $derived(named(seat.view.players.filter(({ id }) => id !== author)));
  // svelte-ignore state_referenced_locally
  const wish = $state({
    stages: riders.project?.stages ?? 1,
    partners: [...riders.partners],
    saves: [...riders.saves],
  });
  const counts = $derived(
    Array.from({ length: projects ?? 0 }, (_, n) => ({
      value: n + 1,
      label: n ? `${n + 1} successes` : 'One success',
    })),
  );
</script>

<Form
  action={{
    type: 'adjust',
    argument,
    stages: projects ? wish.stages : undefined,
    partners: joint === null ? undefined : wish.partners,
    saves: saving ? wish.saves : undefined,
  }}
  submit="Save"
  {ondone}
>
  {#if projects}<Select label="It takes" options={counts} bind:value={wish.stages} />{/if}
  {#if joint !== null}<Chips label="Joined by" options={others} bind:value={wish.partners} />{/if}
  {#if saving}<Chips label="A saving argument for" options={others} bind:value={wish.saves} />{/if}
</Form>
