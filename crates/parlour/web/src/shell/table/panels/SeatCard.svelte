<!-- @component One seat: who has it, its link, and the ways to hand it on. -->
<script lang="ts">
  import { transport } from '../../../api/transport';
  import type { Choice, TableInfo } from '../../../generated/core';
  import { Attempt } from '../../../ui/attempt.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { counted, listed, seatTitle } from '../../../ui/words';
  import { membersAt } from '../../people/teams';
  import type { Room } from '../room.svelte';
  import Invitation from './Invitation.svelte';
  import RoleMoves from './RoleMoves.svelte';

  const { room, info, place, levels }: { room: Room; info: TableInfo; place: number; levels: Choice[] } = $props();
  const seat = $derived(info.seats[place]);
  const title = $derived(seatTitle(seat, info.roles));
  const parts = $derived(listed(info.roles.filter((role) => seat.roles.includes(role.id)).map((role) => role.title)));
  const manager = $derived(room.manager);
  const mine = $derived(place === info.you);
  const here = $derived(room.places.some((other) => other.seat === place));
  const token = $derived(seat.computer || here ? undefined : room.saved.invitations[place]);
  const members = $derived(membersAt(room.people, place));
  const empty = $derived(!seat.joined && !seat.computer && !here && !members.length);
  const next = $derived(
    room.people?.door === 'shut' &&
      place === info.seats.findIndex((other, n) => !other.joined && !other.computer && room.saved.invitations[n]),
  );
  const status = $derived.by(() => {
    if (seat.computer) return `The computer (${seat.computer})`;
    if (here) return mine ? 'You' : 'On this device';
    if (members.length)
      return members.length > 2 ? counted(members.length, 'player') : listed(members.map(({ name }) => name));
    return empty ? 'Not here yet' : 'Joined';
  });
  let open = $state(false);
  const attempt = new Attempt();
  let confirming = $state.raw<{ verb: string; action: () => void } | null>(null);

  /** The answer may come after this seat's page has been cut off, so nothing here reads the page afterwards. */
  async function reissue(adopt: boolean): Promise<void> {
    const [table, at, own] = [room, place, mine];
    const fresh = manager && (await attempt.run(manager.reissue(at)))?.token;
    if (!fresh) return;
    table.remember((saved) => ({
      invitations: { ...saved.invitations, [at]: fresh },
      handedOn: own ? fresh : undefined,
    }));
    if (adopt) table.adopt(fresh);
  }

  /** Cutting a person off needs a second tap. */
  function offer(verb: string, action: () => void): void {
    if ((seat.joined || members.length) && !transport.onDevice) confirming = { verb, action };
    else action();
  }

  function playHere(): void {
    if (token && empty) room.adopt(token);
    else offer('Play it here', () => reissue(true));
  }
</script>

<section class="stack" aria-label={title}>
  <header>
    <h3>{title}</h3>
    <span class={['status', { empty }]}>{status}</span>
    {#if manager || mine}
      <IconButton icon="more" label="More for {title}" aria-expanded={open} onclick={() => (open = !open)} />
    {/if}
  </header>
  {#if parts.toLowerCase() !== title.toLowerCase()}<p class="aside-text parts">{parts}</p>{/if}
  {#if manager && token && (empty || open)}
    <Invitation id={room.saved.id} {token} name={title} {next} />
  {:else if manager && empty}
    <button class="btn" onclick={() => reissue(false)}>Make a link</button>
    <p class="aside-text">It replaces any link to this seat that was sent before.</p>
  {/if}
  {#if open && mine && room.held && !transport.onDevice}
    <p class="aside-text">Your own link, to carry on from another device. Whoever has it can play as you.</p>
    <Invitation id={room.saved.id} token={room.held.api.token} name={title} />
  {/if}
  {#if open && manager}
    <div class="buttons">
      {#if !transport.onDevice}<button class="btn" onclick={() => offer('Make a new link', () => reissue(false))}>
          {mine ? 'Hand this seat on' : 'New link'}
        </button>{/if}
      {#if !here}<button class="btn" onclick={playHere}>Play on this device</button>{/if}
      {#each room.over ? [] : levels.filter((level) => level.value !== seat.computer) as { value, label } (value)}
        <button
          class="btn"
          title={label}
          onclick={() => offer('Hand it over', () => attempt.run(manager.handToComputer(place, value)))}
        >
          Hand to the computer{levels.length > 1 ? ` (${value})` : ''}
        </button>
      {/each}
    </div>
    {#if !room.over}<RoleMoves {info} {place} onmove={(role, to) => attempt.run(manager.moveRole(role, to))} />{/if}
  {/if}
  {#if attempt.error}<p class="error-text" role="alert">{attempt.error}</p>{/if}
</section>

{#if confirming}
  <Confirm
    title={mine ? 'Hand your seat on?' : 'Take the seat from its player?'}
    text="The present link for {title} will stop working at once, and everyone at the table will be told."
    verb={confirming.verb}
    onconfirm={confirming.action}
    onclose={() => (confirming = null)}
  />
{/if}

<style>
  section {
    gap: 6px;
    padding: 4px 10px 10px;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }
  section:has(> header:last-child) {
    padding-bottom: 4px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: var(--target);
  }
  .parts {
    margin-top: -14px;
  }
  h3 {
    flex: 1;
    overflow-wrap: anywhere;
    font-size: 1.15rem;
  }
  .status {
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--baize);
    color: var(--paper);
    font-size: 0.8rem;
    font-weight: 600;
  }
  .empty {
    outline: 1px dashed var(--gilt-dark);
    background: none;
    color: var(--ink-soft);
  }
  .buttons {
    font-size: 0.9rem;
  }
</style>
