import type { Refusal } from '../generated/core';

/** What came of asking the server. A lost connection is a refusal too, so callers have one thing to handle. */
export type Answer<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** A refusal as the server writes it. */
export interface WireRefusal extends Partial<Omit<Refusal, 'message'>> {
  error: string;
}

export function accepted<T>(value: T): Answer<T> {
  return { ok: true, value };
}

export function refused({ error, kind, rule, field }: WireRefusal): Answer<never> {
  return { ok: false, refusal: { message: error, kind: kind ?? 'untimely', rule: rule ?? null, field: field ?? null } };
}
