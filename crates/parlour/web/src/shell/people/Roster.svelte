<!-- @component The teams, with what this device may do about them: choose a seat, or admit, deal and move people. -->
<script lang="ts">
  import { PeopleApi, type Dealing } from '../../api/people';
  import type { TableInfo } from '../../generated/core';
  import type { MemberChange } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { counted } from '../../ui/words';
  import type { Room } from '../table/room.svelte';
  import MemberSheet from './MemberSheet.svelte';
  import Request from './Request.svelte';
  import { membersAt, teamsOf, titleAt, turnAway, waitingOf } from './teams';
  import Teams from './Teams.svelte';

  const { room, info }: { room: Room; info: TableInfo } = $props();
  const { managing, me } = $derived(room);
  const people = $derived(managing?.people ?? room.people);
  const waiting = $derived(managing ? waitingOf(managing.people) : []);
  const attempt = new Attempt();
  let picked = $state<number>();
  let redealing = $state.raw<Dealing>();
  const member = $derived(people?.members.find(({ id }) => id === picked));

  function choose(change: MemberChange): void {
    if (me && room.held) void attempt.run(new PeopleApi(room.held.api).setMember(me.id, change));
  }
</script>

{#if managing}
  {#if waiting.length > 1}
    <div class="buttons">
      {#if waiting.some(({ claims }) => claims === null)}
        <button class="btn primary" onclick={() => attempt.run(managing.api.admitAll())}>Let them all in</button>
      {/if}
      <button class="btn" onclick={() => waiting.forEach((asker) => attempt.run(turnAway(managing.api, asker)))}>
        No to all {waiting.length}
      </button>
    </div>
  {/if}
  {#each waiting as asker (asker.id)}
    <Request manager={managing} {info} member={asker} run={(asking) => attempt.run(asking)} />
  {/each}
{/if}
{#if managing && !room.over}
  {const { api, people } = $derived(managing)}
  {const unseated = $derived(membersAt(people, null).length)}
  {const sizes = $derived(teamsOf(people, info).map(({ members, linked }) => members.length + Number(linked)))}
  {const deal = (how: Dealing): unknown => (people.controls.gathering ? attempt.run(api.deal(how)) : (redealing = how))}
  <div class="buttons">
    {#if unseated}
      <button class="btn" onclick={() => attempt.run(api.deal())}>Deal {unseated} into teams</button>
    {/if}
    {#if Math.max(...sizes) > Math.min(...sizes) + 1}
      <button class="btn" onclick={() => deal({ even: true })}>Even up the teams</button>
    {/if}
    {#if people.members.filter(({ seat }) => seat !== null).length > 1}
      <button class="btn" onclick={() => deal({ afresh: true })}>Shuffle the teams</button>
    {/if}
  </div>
  {#if redealing}
    <Confirm
      title="Move people between teams?"
      text="They will take their old team’s secrets with them."
      verb="Move them"
      onconfirm={() => attempt.run(api.deal(redealing))}
      onclose={() => (redealing = undefined)}
    />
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
{#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
{#if managing && member}<MemberSheet manager={managing} {info} {member} onclose={() => (picked = undefined)} />{/if}

<style>
  .buttons:not(:has(*)) {
    display: none;
  }
</style>
