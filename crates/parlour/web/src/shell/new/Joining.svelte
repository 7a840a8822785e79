<!-- @component How people on other devices come in, and what they are promised. -->
<script lang="ts">
  import { games } from '../../games';
  import DoorSelect from '../people/DoorSelect.svelte';
  import type { Plan } from './plan.svelte';

  const { plan }: { plan: Plan } = $props();
</script>

<DoorSelect door={plan.door} onchoose={(door) => (plan.door = door)} />
<label class="field">
  <span>Start <small>Several people may share a seat.</small></span>
  <select class="input" bind:value={plan.teams}>
    <option value={false}>At once</option>
    <option value={true}>When the teams have gathered</option>
  </select>
</label>
{#if games.get(plan.usual.game)?.wordy}
  <label class="field">
    <span>Private talk <small>Players are told before they write.</small></span>
    <select class="input" bind:value={plan.privateTalk}>
      <option value="kept">Stays private</option>
      <option value="revealed">Comes out at the end</option>
    </select>
  </label>
{/if}
