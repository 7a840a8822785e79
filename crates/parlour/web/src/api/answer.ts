import type { Fault, Problem, Refusal } from '../generated/core';
import type { Complaint } from '../generated/server';

/** A refused scenario also lists its problems, each with its place. */
export type Refused = Refusal & { problems?: Problem[] };

/** What came of asking the server. A lost connection is a refusal too, so callers have one thing to handle. */
export type Answer<T> = { ok: true; value: T } | { ok: false; refusal: Refused; unanswered?: true; missing?: true };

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

/** The server's `error` gives a problem's line and key, which mean nothing on a page. */
export function refused({ error, kind, rule, field, problems }: WireRefusal): Answer<never> {
  const message = problems?.map((problem) => problem.message).join(' ') ?? error;
  const refusal = { message, kind: FAULTS[kind ?? 'server'], rule: rule ?? null, field: field ?? null };
  return {
    ok: false,
    refusal: problems ? { ...refusal, problems } : refusal,
    ...(kind === 'missing' && { missing: true }),
  };
}

/** A refusal for someone who has the file in front of them. */
export function withLines({ message, problems }: Refused): string {
  return problems?.map((it) => (it.line ? `Line ${it.line}: ${it.message}` : it.message)).join('\n') ?? message;
}

/** The host was not reached, so asking again may do better. */
export function unanswered(message: string): Answer<never> {
  return { ok: false, refusal: { message, kind: FAULTS.server, rule: null, field: null }, unanswered: true };
}
