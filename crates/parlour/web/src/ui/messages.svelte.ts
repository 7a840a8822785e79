/** Passing messages: `toast` is seen and heard, `announce` is only heard. `Messages.svelte` presents both. */

interface Message {
  id: number;
  text: string;
}

const LIFETIME_MS = 6000;
const MOST = 3;

export const messages: { toasts: Message[]; spoken: Message[] } = $state({ toasts: [], spoken: [] });
let nextId = 0;

function post(list: keyof typeof messages, text: string): void {
  const id = nextId++;
  // Deferred, so that an effect which posts a message does not come to depend on the list.
  queueMicrotask(() => (messages[list] = [...messages[list].slice(1 - MOST), { id, text }]));
  setTimeout(() => (messages[list] = messages[list].filter((message) => message.id !== id)), LIFETIME_MS);
}

export function toast(text: string): void {
  post('toasts', text);
}

export function announce(text: string): void {
  post('spoken', text);
}

/** Takes every message out of the page, as when the device passes to another player. */
export function clearMessages(): void {
  queueMicrotask(() => Object.assign(messages, { toasts: [], spoken: [] }));
}
