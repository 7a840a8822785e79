/** How the page reaches its host: a server over HTTP, unless the offline edition has put its worker in that place. */

export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string | Blob;
  signal: AbortSignal;
}

export interface SocketListener {
  message(text: string): void;
  closed(code: number): void;
}

export interface Socket {
  send(text: string): void;
  /** Its listener hears nothing more. */
  close(): void;
}

/** Paths start after `api/`. */
export interface Transport {
  /** Whether the host runs in this browser, where no other device can reach it. */
  readonly onDevice: boolean;
  /** What to say when the host does not answer. */
  readonly unreachable: string;
  /** Rejects if there is no answer. */
  fetch(path: string, request: Outgoing): Promise<Response>;
  /** Opens a table's socket, with `hello` as its first message. */
  socket(path: string, hello: string, listener: SocketListener): Socket;
}

function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

const server: Transport = {
  onDevice: false,
  unreachable: 'Parlour’s server cannot be reached. Check that it is running, and that you are online.',
  fetch: (path, request) => fetch(apiUrl(path), request),
  socket(path, hello, listener) {
    const socket = new WebSocket(apiUrl(path).href.replace(/^http/, 'ws'));
    socket.onopen = () => socket.send(hello);
    socket.onmessage = ({ data }) => listener.message(data);
    socket.onclose = ({ code }) => listener.closed(code);
    return {
      send: (text) => socket.send(text),
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  },
};

export let transport = server;

/** For an edition's entry point, before the page is mounted. */
export function useTransport(other: Transport): void {
  transport = other;
}
