<!-- @component How the host has set the table. -->
<script lang="ts">
  import type { ControlsChange } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import type { Manager } from '../table/room.svelte';
  import DoorSelect from './DoorSelect.svelte';

  const { manager, wordy }: { manager: Manager; wordy: boolean } = $props();
  const { api, people } = $derived(manager);
  const { controls } = $derived(people);
  const attempt = new Attempt();
  const set = (change: ControlsChange): unknown => attempt.run(api.setControls(change));
</script>

<DoorSelect door={people.door} onchoose={(door) => attempt.run(api.setDoor({ door }))} />
<label class="field">
  <span>Who sends for a team</span>
  <select class="input" bind:value={() => controls.senders, (senders) => set({ senders })}>
    <option value="captain">Its captain</option>
    <option value="anyone">Anyone in it</option>
  </select>
</label>
{#if wordy}
  <label class="field">
    <span>Polls count</span>
    <select class="input" bind:value={() => controls.polls, (polls) => set({ polls })}>
      <option value="teams">Teams</option>
      <option value="people">People</option>
    </select>
  </label>
  <label class="field">
    <span>Arguments and talk</span>
    <select class="input" bind:value={() => controls.hold, (hold) => set({ hold })}>
      <option value={false}>Go straight to the table</option>
      <option value={true}>Wait for my approval</option>
    </select>
  </label>
  <label class="field">
    <span>Private talk</span>
    <select class="input" bind:value={() => controls.private_talk, (private_talk) => set({ private_talk })}>
      <option value="kept">Stays private</option>
      <option value="revealed" disabled={!controls.gathering}>Comes out at the end</option>
    </select>
  </label>
{/if}
{#if people.code}
  <button class="btn" onclick={() => attempt.run(api.setDoor({ new_code: true }))}>Change the code</button>
{/if}
{#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
