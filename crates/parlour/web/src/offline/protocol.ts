/** What a page and its worker say to each other. A request or a socket is known by the number that the page gives it. */

export interface Start {
  /** The IndexedDB database, and the channel on which its users tell each other of changes. */
  database: string;
  /** Whether to take up the computers' turns and the deadlines of tables that nobody has opened. */
  wake: boolean;
  /** For tests: the number that all dice follow from. */
  fixedSeed?: number;
}

export interface Request {
  method: string;
  /** From `/api`, with its query. */
  path: string;
  token?: string;
  device?: string;
  body: Uint8Array;
}

export interface Reply {
  status: number;
  mediaType: string;
  body: string;
}

export type ToWorker =
  | { type: 'request'; n: number; request: Request }
  | { type: 'open'; n: number; table: string; hello: string }
  | { type: 'send'; n: number; text: string }
  | { type: 'close'; n: number };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'reply'; n: number; reply: Reply }
  | { type: 'message'; n: number; text: string }
  | { type: 'closed'; n: number; code: number }
  /** Why storage has stopped working, or null once it works again. */
  | { type: 'storage'; trouble: string | null }
  | { type: 'crashed'; cause: string };
