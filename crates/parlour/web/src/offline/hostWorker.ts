/** The page's end of a worker. One that crashes or falls silent is replaced; all that it had shown was stored. */
import type { Socket, SocketListener } from '../api/transport';
import type { FromWorker, Reply, Request, Start, ToWorker } from './protocol';

/** WebSocket's code for a connection that was lost. */
const LOST = 1006;
const TICK_MS = 1000;

export interface Options {
  start: Start;
  /** For how many seconds it may owe an answer and say nothing. */
  patience: number;
  spawn(): Worker;
  storage(trouble: string | null): void;
}

export class HostWorker {
  private worker?: Worker;
  private crashed = false;
  private ready = false;
  private next = 0;
  /** Ticks since it was first asked something that it has not answered. A sleeping device counts none. */
  private silence: number | null = null;
  private readonly requests = new Map<number, (reply: Reply | null) => void>();
  private readonly sockets = new Map<number, SocketListener>();

  constructor(private readonly options: Options) {
    setInterval(() => {
      if (this.ready && this.silence !== null && ++this.silence > options.patience) this.lose('It fell silent.');
    }, TICK_MS);
  }

  /** Starts the worker, unless it is running. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = (this.worker = this.options.spawn());
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.lose(event.message);
    };
    // A table that crashed it must not do so again unasked.
    worker.postMessage({ ...this.options.start, wake: this.options.start.wake && !this.crashed });
    return worker;
  }

  /** Resolves with null if the worker was lost first. */
  request(request: Request): Promise<Reply | null> {
    const n = this.next++;
    return new Promise((settle) => {
      this.requests.set(n, settle);
      this.ask({ type: 'request', n, request });
    });
  }

  socket(table: string, hello: string, listener: SocketListener): Socket {
    const n = this.next++;
    this.sockets.set(n, listener);
    this.ask({ type: 'open', n, table, hello });
    return {
      send: (text) => this.sockets.has(n) && this.ask({ type: 'send', n, text }),
      close: () => this.sockets.delete(n) && this.worker?.postMessage({ type: 'close', n } satisfies ToWorker),
    };
  }

  private ask(message: ToWorker): void {
    this.silence ??= 0;
    this.start().postMessage(message);
  }

  private hear(message: FromWorker): void {
    if (message.type === 'reply') {
      this.requests.get(message.n)?.(message.reply);
      this.requests.delete(message.n);
    }
    this.silence = this.requests.size ? 0 : null;
    if (message.type === 'ready') this.ready = true;
    if (message.type === 'message') this.sockets.get(message.n)?.message(message.text);
    if (message.type === 'closed') this.sockets.get(message.n)?.closed(message.code);
    if (message.type === 'storage') this.options.storage(message.trouble);
    if (message.type === 'crashed') this.lose(message.cause);
  }

  private lose(cause: string): void {
    console.warn('Parlour’s worker has stopped, and will be started again.', cause);
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    const [requests, sockets] = [[...this.requests.values()], [...this.sockets.values()]];
    this.requests.clear();
    this.sockets.clear();
    this.worker = undefined;
    this.silence = null;
    this.ready = false;
    this.crashed = true;
    requests.forEach((settle) => settle(null));
    sockets.forEach((listener) => listener.closed(LOST));
  }
}
