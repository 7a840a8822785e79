<!-- @component What a game by post says under the table's bar, and the notices that this browser gives. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { PeopleApi } from '../../api/people';
  import { load, save } from '../../api/storage';
  import { toastRefusal } from '../../ui/attempt.svelte';
  import type { Room } from '../table/room.svelte';
  import TableNote from '../table/TableNote.svelte';
  import { alerts } from './alerts.svelte';
  import { now, ownClock } from './clock';

  const { room }: { room: Room } = $props();
  const { people, held, saved } = $derived(room);
  const clock = $derived(ownClock(room));
  const stopped = $derived(people?.controls.gathering || people?.controls.paused);
  /** An argument that waits for approval is sent, and it is the seat's turn again if it comes back. */
  const sent = $derived(people?.held.some((it) => it.seat === room.info?.you && it.argument && !it.returned));
  /** A seat whose standing action ends the turn is never seen to be absent. A hidden page may look only once a minute. */
  const justMissed = $derived(!!clock?.missed && now() - clock.missed < 120_000);
  const welcome = $derived(`by-post:${saved.id}`);
  let welcomed = $derived(load(welcome, false));

  /** Gives a notice each time that `holds` comes true. */
  function announce(holds: () => unknown, text: string): void {
    const holding = $derived(!!holds());
    let before = untrack(() => holding);
    $effect(() => {
      if (holding && !before) untrack(() => alerts.tell(saved.id, saved.title, text));
      before = holding;
    });
  }

  announce(() => clock?.absent || justMissed, 'You missed the deadline, so your standing action was taken.');
  announce(() => !stopped && !clock?.absent && !sent && room.places.some((place) => place.asked), 'It is your turn.');
  announce(() => clock?.reminder && clock.reminder <= now(), 'The table is still waiting for you.');
  announce(() => room.managing?.people.held.length, 'Something is waiting for your approval.');
  announce(() => room.over, 'The game is over.');

  function dismissWelcome(): void {
    save(welcome, (welcomed = true));
  }
</script>

{#if clock?.absent && held}
  <TableNote>
    <span>
      You missed the deadline, so {clock.standing === 'pass' ? 'you pass' : 'the computer plays for you'} until the next turn.
    </span>
    <button class="btn primary" onclick={() => toastRefusal(new PeopleApi(held.api).comeBack())}>I’m back</button>
  </TableNote>
{:else if people?.schedule && room.places.length && !room.over && !welcomed && !people.topic}
  <TableNote ondismiss={dismissWelcome}>
    <span>This game is played by post.</span>
    <button class="btn" onclick={() => (dismissWelcome(), (room.panel = 'post'))}>Get notices</button>
  </TableNote>
{/if}

<style>
  button {
    flex: none;
  }
</style>
