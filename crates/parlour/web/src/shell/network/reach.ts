/** Where others can reach the server. It is asked once for all the links on show, which then follow any change. */
import { createSubscriber } from 'svelte/reactivity';
import { serverInfo } from '../../api/lobby';
import { invitationBase } from './address';

type Reach = ReturnType<typeof invitationBase>;

/** The server's machine may move to another network. */
const RECHECK_MS = 10_000;

let known: Promise<Reach> | undefined;
let changed: (() => void) | undefined;

const follow = createSubscriber((update) => {
  changed = update;
  const timer = setInterval(recheckReach, RECHECK_MS);
  return () => {
    clearInterval(timer);
    known = changed = undefined;
  };
});

export function reach(): Promise<Reach> {
  follow();
  return (known ??= serverInfo().then((answer) =>
    invitationBase(answer.ok ? answer.value.address : null, location.href),
  ));
}

export async function recheckReach(): Promise<void> {
  const [before, answer] = await Promise.all([known, serverInfo()]);
  const now = answer.ok && invitationBase(answer.value.address, location.href);
  if (!changed || !now || now.base === before?.base) return;
  known = Promise.resolve(now);
  changed();
}
