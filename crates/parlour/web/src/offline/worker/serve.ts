/** Runs the host for one page: lends it a clock, randomness and storage, and passes messages both ways. */
import type { Outside, Socket, open } from 'parlour-wasm/host.js';
import type { FromWorker, Start, ToWorker } from '../protocol';
import { Declined, Store } from './store';

export interface Serving {
  receive(message: ToWorker): void;
  /** The host is never heard from again, as if its worker had been ended. */
  stop(): void;
}

/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const WRITES = ['create', 'append', 'delete'];

function storageTrouble(error: unknown): string {
  switch (error instanceof DOMException && error.name) {
    case 'QuotaExceededError':
      return 'This device has no room left for Parlour, so nothing more can be played. What was played is safe. Free some space, or delete an old game, and carry on.';
    case 'VersionError':
      return 'A newer Parlour has stored games in this browser. Close every Parlour tab, and open it again.';
    default:
      return 'This browser is not letting Parlour store games, so none can be played. Allow this site to keep data, or leave private browsing, and try again.';
  }
}

export async function serve(
  openHost: typeof open,
  start: Start,
  post: (message: FromWorker) => void,
): Promise<Serving> {
  const otherHosts = new BroadcastChannel(start.database);
  const store = new Store(start.database, (id) => stopped || otherHosts.postMessage(id));
  const sockets = new Map<number, Socket>();
  let stopped = false;
  let trouble: string | null = null;

  const whileRunning = <T>(promise: Promise<T>): Promise<T> =>
    new Promise((resolve) => void promise.then((value) => stopped || resolve(value)));

  function stop(): void {
    stopped = true;
    otherHosts.close();
    store.close();
  }

  function report(now: string | null): void {
    if (now !== trouble) post({ type: 'storage', trouble: (trouble = now) });
  }

  async function askStore(method: string, args: unknown[]): Promise<unknown> {
    try {
      const value = await Reflect.apply(store[method as keyof Store], store, args);
      if (WRITES.includes(method)) report(null);
      return { value };
    } catch (error) {
      if (error instanceof Declined) {
        // Word of the other tab's move may never come, as to a tab that was frozen.
        const { table, why } = error;
        if (table) void opening.then((host) => stopped || host.reload(table));
        return why;
      }
      store.close();
      report(storageTrouble(error));
      return { failed: trouble };
    }
  }

  const outside: Outside = {
    store: (method, args) => whileRunning(askStore(method, JSON.parse(args)).then((said) => JSON.stringify(said))),
    sleep: (ms) => whileRunning(new Promise((resolve) => setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS)))),
    // A message, since a timer of 0 would take 4 ms.
    giveWay: () =>
      whileRunning(
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(port1.close());
          port2.postMessage(null);
        }),
      ),
    random: (bytes) => void crypto.getRandomValues(bytes as Uint8Array<ArrayBuffer>),
    panicked(cause) {
      stop();
      post({ type: 'crashed', cause });
    },
  };

  const opening = openHost(outside, start.wake, start.fixedSeed);
  const host = await opening;
  otherHosts.onmessage = ({ data }) => host.reload(data);
  post({ type: 'ready' });

  function receive(message: ToWorker): void {
    const { n } = message;
    if (stopped) return;
    switch (message.type) {
      case 'request': {
        const { method, path, token, device, body } = message.request;
        return void host
          .answer(method, path, token, device, body)
          .then(([status, mediaType, body]) => post({ type: 'reply', n, reply: { status, mediaType, body } }));
      }
      case 'open': {
        const socket = host.connect(message.table, message.hello, {
          message: (text) => post({ type: 'message', n, text }),
          closed: (code) => post({ type: 'closed', n, code }),
        });
        return void sockets.set(n, socket);
      }
      case 'send':
        return sockets.get(n)?.send(message.text);
      case 'close':
        sockets.get(n)?.free();
        return void sockets.delete(n);
    }
  }

  return { receive, stop };
}
