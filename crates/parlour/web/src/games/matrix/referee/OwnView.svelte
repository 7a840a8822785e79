<!-- @component The referee enters how a team in the room judges one of its own objectives (M32). -->
<script lang="ts">
  import type { Goal, Grade, Who } from '../../../generated/matrix';
  import { GRADES } from '../debrief/moments';
  import { useSeat } from '../seat.svelte';
  import Do from '../widgets/Do.svelte';

  const { player, goal }: { player: Who; goal: Goal } = $props();
  const seat = useSeat();
  const said = $derived(seat.view.debrief.assessments.find((it) => it.by === player && it.goal === goal.id));
</script>

<div class="row small" role="group" aria-label="Their own view: {goal.text}">
  They say
  {#each Object.keys(GRADES) as Grade[] as grade (grade)}
    <Do
      class="quiet"
      aria-pressed={said?.grade === grade}
      action={{ type: 'for', player, action: { type: 'assess', goal: goal.id, grade, text: said?.text } }}
    >
      {GRADES[grade]}
    </Do>
  {/each}
</div>

<style>
  div.row {
    gap: 0 0.2em;
  }
  div > :global(button) {
    min-height: 32px;
  }
  div > :global([aria-pressed='true']) {
    border-color: var(--wax);
  }
</style>
