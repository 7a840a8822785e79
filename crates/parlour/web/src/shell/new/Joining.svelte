<!-- @component How people on other devices come in, and what they are promised. -->
<script lang="ts">
  import { games } from '../../games';
  import DoorSelect from '../people/DoorSelect.svelte';
  import ChoiceCard from './ChoiceCard.svelte';
  import type { Plan } from './plan.svelte';

  const { plan }: { plan: Plan } = $props();
</script>

<div class="choice-cards" role="radiogroup" aria-label="Start">
  <ChoiceCard name="start" title="Start at once" checked={!plan.teams} onchoose={() => (plan.teams = false)}>
    For a family, or teams with no devices. Anyone can come in later.
  </ChoiceCard>
  <ChoiceCard name="start" title="Gather in teams first" checked={plan.teams} onchoose={() => (plan.teams = true)}>
    For a class or a party of up to 60.
  </ChoiceCard>
</div>
<DoorSelect door={plan.door} onchoose={(door) => (plan.door = door)} />
{#if games.get(plan.usual.game)?.wordy}
  <label class="field">
    <span>Private talk <small>Players are told before they write.</small></span>
    <select class="input" bind:value={plan.privateTalk}>
      <option value="kept">Stays private</option>
      <option value="revealed">Comes out at the end</option>
    </select>
  </label>
{/if}
