/** What players are told when their server deletes abandoned games. */
import { serverInfo } from '../api/lobby';
import { transport } from '../api/transport';

let days = $state<number | null>(null);
let asked = false;

/** The server's rule as a sentence, or null if it has none or has yet to answer. */
export function expiryRule(): string | null {
  if (!asked && !transport.onDevice) {
    asked = true;
    void serverInfo().then((answer) => (answer.ok ? (days = answer.value.expiry_days) : (asked = false)));
  }
  if (!days) return null;
  return `This server deletes a game that nobody has opened for ${days === 1 ? 'a day' : `${days} days`}.`;
}
