<!-- @component What the host or referee can do about one member. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableInfo } from '../../generated/core';
  import type { Member, MemberChange } from '../../generated/server';
  import { Attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Manager } from '../table/room.svelte';
  import { teamsOf } from './teams';

  const { manager, info, member, onclose }: { manager: Manager; info: TableInfo; member: Member; onclose: () => void } =
    $props();
  const attempt = new Attempt();
  let name = $state(untrack(() => member.name));

  async function set(change: MemberChange): Promise<void> {
    if (await attempt.run(manager.api.setMember(member.id, change))) onclose();
  }

  async function keepOut(): Promise<void> {
    const [{ api }, { id }] = [manager, member];
    if (await attempt.run(api.setDoor({ door: 'knock' }))) await attempt.run(api.remove(id));
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void set({ name });
  }
</script>

<Dialog title={member.name} {onclose}>
  <div class="stack">
    {#if !member.screen}
      <label class="field">
        <span>Seat</span>
        <select
          class="input"
          bind:value={() => member.seat, (seat) => set(seat === null ? { unseat: true } : { seat })}
        >
          {#each teamsOf(manager.people, info) as { seat, title } (seat)}<option value={seat}>{title}</option>{/each}
          <option value={null}>Watching</option>
        </select>
      </label>
      <form class="box-and-buttons" onsubmit={rename}>
        <input class="input" aria-label="Name" autocomplete="off" bind:value={name} />
        <button class="btn">Rename</button>
      </form>
      {#if member.seat !== null && !member.captain}
        <button class="btn" onclick={() => set({ captain: true })}>Make captain</button>
      {/if}
      <button class="btn" onclick={() => set({ muted: !member.muted })}>{member.muted ? 'Unmute' : 'Mute'}</button>
    {/if}
    <button class="btn danger" onclick={() => attempt.run(manager.api.remove(member.id))}>Remove from the table</button>
    {#if manager.people.door === 'open' && manager.people.code}
      <button class="btn danger" onclick={keepOut}>Remove, and keep them out</button>
      <p class="aside-text">To keep them out, everyone new will have to knock.</p>
    {/if}
    {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
  </div>
</Dialog>
