<!-- @component A game by post: when this turn is due, what happens to whoever misses it, and one's own notices. -->
<script lang="ts">
  import { serverInfo } from '../../api/lobby';
  import { PeopleApi } from '../../api/people';
  import type { SeatClock } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { duration, seatTitle, timeLeft } from '../../ui/words';
  import type { PanelProps } from '../table/panels/panel';
  import { alerts } from './alerts.svelte';
  import { now, ownClock } from './clock';
  import NtfyCard from './NtfyCard.svelte';
  import ScheduleForm from './ScheduleForm.svelte';
  import StandingSelect from './StandingSelect.svelte';
  import { inBrief, inFull } from './times';

  const { room, info, onclose }: PanelProps = $props();
  const { people, held, manager, me } = $derived(room);
  const schedule = $derived(people?.schedule ?? null);
  const clock = $derived(ownClock(room));
  const due = $derived(clock?.deadline ?? schedule?.due);
  const api = $derived(held && new PeopleApi(held.api));
  const attempt = new Attempt();
  const asking = serverInfo();
  const BROWSER = {
    granted: 'A chime and a notification, while you look elsewhere.',
    default: 'A chime and a notification, while you look elsewhere.',
    denied: 'A chime, while you look elsewhere. This browser has notifications blocked.',
    absent: 'A chime, while you look elsewhere. This browser has no notifications here.',
  };

  function standingOf({ absent, deadline, standing }: SeatClock): string {
    if (absent) return standing === 'pass' ? 'Missed it, and passes' : 'Missed it; the computer plays';
    return deadline ? `Awaited until ${inBrief(deadline, now())}` : 'Not awaited';
  }
</script>

{#snippet form()}
  {#if manager && !room.over}
    <h3 class="ruled">For the table</h3>
    <ScheduleForm api={new PeopleApi(manager)} {schedule} />
  {/if}
{/snippet}

<Dialog title="Deadlines and notices" {onclose}>
  <div class="stack">
    {#if schedule && due}
      {const left = $derived(due - now())}
      <p class="due">
        {clock?.deadline ? 'Your deadline is' : left > 0 ? 'This turn is due' : 'This turn was due'}
        <b>{inFull(due)}</b>
        {#if left > 0}{timeLeft(left)} left.{/if}
        Whoever is kept waiting still has {duration(schedule.margin_seconds)} to answer.
      </p>
    {:else if !room.over && (schedule || !manager)}
      <p class="aside-text">{schedule ? 'No deadline runs until play goes on.' : 'Turns here have no deadline.'}</p>
    {/if}
    {#if schedule?.due && room.refereeing}
      <dl>
        {#each schedule.seats as it (it.seat)}
          <div class={{ absent: it.absent, awaited: it.deadline }}>
            <dt>{seatTitle(info.seats[it.seat], info.roles)}</dt>
            <dd>{standingOf(it)}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    {#if clock && api && !room.over}
      {const led = $derived(!!me && !me.captain && people?.controls.senders === 'captain')}
      {#if clock.absent}
        <button class="btn primary" onclick={() => attempt.run(api.comeBack())}>I’m back: wait for me again</button>
      {/if}
      <StandingSelect
        label="If you miss it"
        note={led ? 'Your captain chooses.' : 'Until the next turn, or your return.'}
        standing={clock.standing}
        disabled={led}
        onchoose={(standing) => attempt.run(api.setStanding(standing))}
      />
      {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
    {/if}
    {#if !schedule}{@render form()}{/if}

    <h3 class="ruled">Your notices</h3>
    <label class="field">
      <span>While this page is open <small>{BROWSER[alerts.permission]}</small></span>
      <select class="input" bind:value={() => alerts.on, (on) => alerts.turn(on)}>
        <option value={false}>Keep quiet</option>
        <option value={true}>Tell me</option>
      </select>
    </label>
    {#await asking then answer}
      {#if answer.ok && api && (me || info.you !== null || held?.api.token === room.saved.host)}
        {#if answer.value.ntfy}
          <NtfyCard {api} server={answer.value.ntfy} topic={people?.topic ?? null} />
        {:else}
          <p class="aside-text">
            For notices when the page is closed, the server must be started with <code>--ntfy</code>.
          </p>
        {/if}
      {/if}
    {/await}
    {#if schedule}{@render form()}{/if}
  </div>
</Dialog>

<style>
  .due {
    color: var(--ink-soft);
    font-size: 0.9rem;
    text-align: center;
  }
  .due b {
    display: block;
    margin: 2px 0 4px;
    color: var(--velvet);
    font: 700 1.4rem/1.2 var(--serif);
  }
  dl {
    font-size: 0.9rem;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
    border-top: 1px solid var(--paper-shade);
  }
  dt {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  dd {
    flex: none;
    color: var(--ink-soft);
  }
  .awaited dd {
    color: var(--ink);
  }
  .absent dd {
    color: var(--danger);
  }
  code {
    white-space: nowrap;
  }
</style>
