/** Asking the host for something from a control, and saying why if it is refused. */
import type { Answer } from '../api/answer';
import { toast } from './messages.svelte';

export class Attempt {
  busy = $state(false);
  error = $state<string | null>(null);

  /** `missing` is said in place of the host's words if the thing named is not there. */
  async run<T>(asking: Promise<Answer<T>>, missing?: string): Promise<T | undefined> {
    this.busy = true;
    const answer = await asking;
    this.busy = false;
    this.error = answer.ok ? null : (answer.missing && missing) || answer.refusal.message;
    return answer.ok ? answer.value : undefined;
  }
}

/** For a control that has no room for a message, and is not in a dialog. Resolves with whether it was accepted. */
export async function toastRefusal(asking: Promise<Answer<unknown>>): Promise<boolean> {
  const answer = await asking;
  if (!answer.ok) toast(answer.refusal.message);
  return answer.ok;
}
