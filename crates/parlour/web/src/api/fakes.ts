/** A browser's globals, for unit tests. */
import { vi } from 'vitest';
import type { AnyEntry, AnyPage } from './table';

export class FakeSocket {
  static all: FakeSocket[] = [];
  readonly sent: string[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    FakeSocket.all.push(this);
  }

  static get latest(): FakeSocket {
    return FakeSocket.all[FakeSocket.all.length - 1];
  }

  send(text: string): void {
    this.sent.push(text);
  }

  close(): void {
    this.onmessage = null;
  }

  /** The server speaks. */
  push(message: object | 'pong'): void {
    this.onmessage?.({ data: message === 'pong' ? message : JSON.stringify(message) });
  }
}

function fakeStorage(): object {
  const items: Record<string, string> = {};
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
}

/** Returns the window, for sending it events. */
export function fakeBrowser(): EventTarget {
  const window = new EventTarget();
  FakeSocket.all = [];
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', new URL('http://club.test/games/#/table/t'));
  vi.stubGlobal('localStorage', fakeStorage());
  vi.stubGlobal('sessionStorage', fakeStorage());
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('removeEventListener', window.removeEventListener.bind(window));
  return window;
}

export function entries(...ids: number[]): AnyEntry[] {
  return ids.map((id) => ({ id, version: id, at: 0, text: `Entry ${id}` }));
}

export function pageOf(version: number, more: Partial<AnyPage> = {}): AnyPage {
  return { version, view: { version }, prompt: null, waiting: null, undo: false, log: [], result: null, ...more };
}
