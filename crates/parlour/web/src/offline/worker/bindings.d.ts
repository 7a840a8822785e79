/** What `crates/parlour-wasm` exports. The site's Vite configuration says where the built module is. */
declare module 'parlour-wasm/host.js' {
  export interface Outside {
    /** Calls a method of the store. The arguments and the outcome are JSON. */
    store(method: string, args: string): Promise<string>;
    sleep(ms: number): Promise<void>;
    /** Resolves once the messages that are waiting have been taken. */
    giveWay(): Promise<void>;
    random(bytes: Uint8Array): void;
    /** Nothing more may be asked of the module. */
    panicked(cause: string): void;
  }

  export interface Peer {
    message(text: string): void;
    closed(code: number): void;
  }

  export interface Socket {
    send(text: string): void;
    /** Closes it. */
    free(): void;
  }

  export interface Host {
    /** Resolves with the status, the media type and the body. */
    answer(
      method: string,
      path: string,
      token: string | undefined,
      device: string | undefined,
      body: Uint8Array,
    ): Promise<[number, string, string]>;
    connect(table: string, hello: string, peer: Peer): Socket;
    /** Reads a table from the store again, since another host has changed it. */
    reload(table: string): void;
  }

  export function open(outside: Outside, wake: boolean, fixedSeed: number | undefined): Promise<Host>;
  export default function load(source: { module_or_path: string | BufferSource }): Promise<unknown>;
}
