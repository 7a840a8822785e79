/** An argument while it is being written. */
import type { Case, Content, Effect, Offer } from '../../../generated/matrix';

export interface Draft {
  text: string;
  secret: boolean;
  reasons: string[];
  cites: number[];
  effects: Effect[];
  under: string;
}

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function fromCase({ text, secret = false, reasons = [], cites = [], effects = [], under = '' }: Case): Draft {
  return copy({ text, secret, reasons, cites, effects, under });
}

export const blankDraft = (): Draft => fromCase({ text: '' });

export const effectsOf = (content: Content): Effect[] => copy(content.effects.flatMap(({ effect }) => effect ?? []));

export const written = (lines: string[]): string[] => lines.filter((line) => line.trim());

/** `places` are where a secret's card may lie now; a draft can outlive the choice that it made. */
export function toCase({ text, secret, reasons, cites, effects, under }: Draft, places: string[]): Case {
  return {
    text,
    secret,
    reasons: written(reasons),
    cites,
    effects,
    under: secret && places.includes(under) ? under : undefined,
  };
}

/** Adds an offer's sentence and effects to what is already written. The same offer is not added twice. */
export function withOffer(draft: Draft, offer: Offer): Draft {
  const had = draft.effects.map((effect) => JSON.stringify(effect));
  const added = offer.effects.filter((effect) => !had.includes(JSON.stringify(effect)));
  const text = draft.text.includes(offer.text) ? draft.text : `${draft.text.trimEnd()} ${offer.text}`.trimStart();
  return copy({ ...draft, text, effects: [...draft.effects, ...added] });
}
