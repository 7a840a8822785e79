import { load, save } from './storage';

/** 128 random bits in hex. Unlike `randomUUID`, this works over plain HTTP. */
export function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Names this browser, so that a table can tell when a seat is opened somewhere new. */
export function deviceId(): string {
  const id = load('device', '') || randomHex();
  save('device', id);
  return id;
}

/** The key that some servers require for making tables. */
export const hostKey = {
  get: (): string => load('host-key', ''),
  set: (key: string): boolean => save('host-key', key.trim()),
};
