<!-- @component The teams, with what this device may do about them: choose a seat, or admit, deal and move people. -->
<script lang="ts">
  import { PeopleApi } from '../../api/people';
  import type { TableInfo } from '../../generated/core';
  import type { MemberChange } from '../../generated/server';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Room } from '../table/room.svelte';
  import { counted } from '../words';
  import { Attempt } from './attempt.svelte';
  import MemberSheet from './MemberSheet.svelte';
  import Request from './Request.svelte';
  import { membersAt, titleAt, waitingOf } from './teams';
  import Teams from './Teams.svelte';

  const { room, info }: { room: Room; info: TableInfo } = $props();
  const { managing, me } = $derived(room);
  const people = $derived(managing?.people ?? room.people);
  const waiting = $derived(managing ? waitingOf(managing.people) : []);
  const attempt = new Attempt();
  let picked = $state<number>();
  let redealing = $state(false);
  const member = $derived(people?.members.find(({ id }) => id === picked));

  function choose(change: MemberChange): void {
    if (me && room.held) void attempt.run(new PeopleApi(room.held.api).setMember(me.id, change));
  }
</script>

{#if managing}
  {#each waiting as asker (asker.id)}
    <Request manager={managing} {info} member={asker} run={(asking) => attempt.run(asking)} />
  {/each}
  {#if waiting.filter(({ claims }) => claims === null).length > 1}
    <button class="btn primary" onclick={() => attempt.run(managing.api.admitAll())}>Let them all in</button>
  {/if}
{/if}
{#if people}
  <Teams {people} {info} onpick={managing ? ({ id }) => (picked = id) : undefined}>
    {#snippet beside(seat)}
      {#if me && me.seat !== seat && !room.over}
        <button
          class="btn"
          aria-label="Join {titleAt(info, seat)}"
          disabled={me.wants === seat}
          onclick={() => choose({ seat })}
        >
          {me.wants === seat ? 'Asked' : 'Join'}
        </button>
      {/if}
    {/snippet}
  </Teams>
  {#if room.people?.departed}
    <p class="aside-text">{counted(room.people.departed, 'player')} saw from your seat, and then left it.</p>
  {/if}
{/if}
{#if managing && !room.over}
  {const {
    api,
    people: { members, controls },
  } = $derived(managing)}
  {const unseated = $derived(membersAt(people, null).length)}
  <div class="deals">
    {#if unseated}
      <button class="btn" onclick={() => attempt.run(api.deal(false))}>Deal {unseated} into teams</button>
    {/if}
    {#if members.filter(({ seat }) => seat !== null).length > 1}
      <button class="btn" onclick={() => (controls.gathering ? attempt.run(api.deal(true)) : (redealing = true))}>
        Shuffle the teams
      </button>
    {/if}
  </div>
  {#if redealing}
    <Confirm
      title="Shuffle the teams?"
      text="People will take their old team’s secrets with them."
      verb="Shuffle"
      onconfirm={() => attempt.run(api.deal(true))}
      onclose={() => (redealing = false)}
    />
  {/if}
{/if}
{#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
{#if managing && member}<MemberSheet manager={managing} {info} {member} onclose={() => (picked = undefined)} />{/if}

<style>
  .deals {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .deals:not(:has(*)) {
    display: none;
  }
  .deals button {
    flex: auto;
  }
</style>
