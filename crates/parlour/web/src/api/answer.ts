import type { Fault, Refusal } from '../generated/core';
import type { Complaint } from '../generated/server';

/** What came of asking the server. A lost connection is a refusal too, so callers have one thing to handle. */
export type Answer<T> = { ok: true; value: T } | { ok: false; refusal: Refusal; unanswered?: true };

/** The server's complaint, or one of the page's own, which may be only words. */
export type WireRefusal = Pick<Complaint, 'error'> & Partial<Complaint>;

/** The server's own kinds of failure, as the nearest of a game's. */
const FAULTS: Record<Complaint['kind'], Fault> = {
  malformed: 'malformed',
  missing: 'malformed',
  limit: 'malformed',
  illegal: 'illegal',
  forbidden: 'forbidden',
  token: 'forbidden',
  key: 'forbidden',
  untimely: 'untimely',
  server: 'untimely',
};

export function accepted<T>(value: T): Answer<T> {
  return { ok: true, value };
}

export function refused({ error, kind, rule, field }: WireRefusal): Answer<never> {
  return {
    ok: false,
    refusal: { message: error, kind: FAULTS[kind ?? 'server'], rule: rule ?? null, field: field ?? null },
  };
}

/** The host was not reached, so asking again may do better. */
export function unanswered(message: string): Answer<never> {
  return { ok: false, refusal: { message, kind: FAULTS.server, rule: null, field: null }, unanswered: true };
}
