<!-- @component A player says how far they achieved one objective, and why (M32). -->
<script lang="ts">
  import type { Goal, Grade } from '../../../generated/matrix';
  import { Attempt, useSeat } from '../seat.svelte';
  import Refused from '../widgets/Refused.svelte';
  import TextBox from '../widgets/TextBox.svelte';
  import { GRADES } from './moments';

  const { goal }: { goal: Goal } = $props();
  const seat = useSeat();
  const attempt = new Attempt();
  const said = $derived(seat.view.debrief.assessments.find((it) => it.by === seat.view.me && it.goal === goal.id));
  // svelte-ignore state_referenced_locally
  const why = seat.keep(`assessment ${goal.id}`, () => said?.text ?? '');
  const send = (grade: Grade): void => void attempt.send({ type: 'assess', goal: goal.id, grade, text: why.value });
</script>

<fieldset class="stack">
  <legend class="typed">{goal.text}</legend>
  <TextBox label="Why (optional)" limit={seat.view.limits.text} bind:value={why.value} />
  <div class="row">
    {#each Object.keys(GRADES) as Grade[] as grade (grade)}
      <button
        type="button"
        class={{ primary: said?.grade === grade }}
        aria-pressed={said?.grade === grade}
        onclick={() => send(grade)}
      >
        {GRADES[grade]}
      </button>
    {/each}
    {#if said && said.text !== why.value.trim()}
      <button type="button" class="quiet" onclick={() => send(said.grade)}>Save the words</button>
    {/if}
  </div>
  <Refused refusal={attempt.refusal} />
</fieldset>

<style>
  legend {
    color: var(--ink);
    font-size: 1em;
  }
</style>
