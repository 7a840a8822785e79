<!-- @component Someone who waits for the host, and the answers. -->
<script lang="ts">
  import type { Answer } from '../../api/answer';
  import type { TableInfo } from '../../generated/core';
  import type { Member } from '../../generated/server';
  import type { Manager } from '../table/room.svelte';
  import { turnAway, wishOf } from './teams';

  interface Props {
    manager: Manager;
    info: TableInfo;
    member: Member;
    run: (asking: Promise<Answer<unknown>>) => unknown;
  }
  const { manager, info, member, run }: Props = $props();
  const { api, people } = $derived(manager);
  const { id, name, claims } = $derived(member);
  const present = $derived(people.members.some((other) => other.id === claims && other.here));
</script>

<div class="row" role="group" aria-label="Request from {name}">
  <p>
    <b><bdi>{name}</bdi></b>
    {wishOf(member, info)}{present ? ', but is still connected on the old one' : ''}.
  </p>
  <span class="row">
    <button class={['btn', { primary: !present }]} onclick={() => run(api.setMember(id, { admit: true }))}>
      {claims === null ? 'Let in' : 'Same person'}
    </button>
    {#if claims !== null}
      <button class="btn" onclick={() => run(api.setMember(id, { namesake: true, admit: true }))}>Someone new</button>
    {/if}
    <button class="btn" onclick={() => run(turnAway(api, member))}>No</button>
  </span>
</div>

<style>
  div,
  span {
    gap: 4px 6px;
  }
  p {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  button {
    padding-inline: 10px;
  }
</style>
