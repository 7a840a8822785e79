<!-- @component The turns' deadlines, for the host or the referee to set. -->
<script lang="ts">
  import { serverNow } from '../../api/http';
  import type { PeopleApi } from '../../api/people';
  import type { Schedule, ScheduleChange } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import RhythmFields from './RhythmFields.svelte';
  import StandingSelect from './StandingSelect.svelte';
  import { boxed, rhythmOf, scheduleFor, type Rhythm } from './times';

  const { api, schedule }: { api: PeopleApi; schedule: Schedule | null } = $props();
  const attempt = new Attempt();
  /** What has been chosen and not yet set. A half-typed time must not become everyone's deadline. */
  let rhythm = $state.raw<Rhythm>();
  let due = $state<string>();

  async function set(change: ScheduleChange | null): Promise<void> {
    if (await attempt.run(api.setSchedule(change))) rhythm = due = undefined;
  }
</script>

<RhythmFields rhythm={rhythm ?? rhythmOf(schedule)} onchoose={(chosen) => (rhythm = chosen)} />
{#if rhythm}
  <button class="btn primary" disabled={attempt.busy} onclick={() => rhythm && set(scheduleFor(rhythm, serverNow()))}>
    {rhythm.every === null ? 'Play without deadlines' : 'Set the deadlines'}
  </button>
{:else if schedule}
  <StandingSelect
    label="For whoever misses one"
    note="A player may choose otherwise."
    standing={schedule.standing}
    onchoose={(standing) => set({ standing })}
  />
  {#if schedule.due}
    {const current = $derived(boxed(schedule.due))}
    <label class="field">
      <span>This turn alone <small>To give people longer.</small></span>
      <input class="input" type="datetime-local" bind:value={() => due ?? current, (typed) => (due = typed)} />
    </label>
    {#if due}
      <button class="btn primary" onclick={() => set({ due: Date.parse(due ?? '') })}>Move this deadline</button>
    {/if}
  {/if}
{/if}
{#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
