/** The server's time, for deadlines. */
import { createSubscriber } from 'svelte/reactivity';
import { serverNow } from '../../api/http';
import type { SeatClock } from '../../generated/server';
import type { Room } from '../table/room.svelte';

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 500);
  return () => clearInterval(timer);
});

/** Whatever reads it follows the clock. */
export function now(): number {
  tick();
  return serverNow();
}

/** Where the seat on show stands with the turn's deadline. */
export function ownClock(room: Room): SeatClock | undefined {
  return room.people?.schedule?.seats.find(({ seat }) => seat === room.info?.you);
}
