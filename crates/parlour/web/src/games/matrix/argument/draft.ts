/** An argument while it is being written. */
import type { Case, Content, Effect, Offer, Reading } from '../../../generated/matrix';

export interface Draft {
  text: string;
  secret: boolean;
  reasons: string[];
  cites: number[];
  effects: Effect[];
  under: string;
  /** What comes of it, where the scenario’s form asks. */
  outcome?: string;
  /** The reading of the words that was last taken as the effects. */
  heard?: Effect[];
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

/** Text that ends as a sentence does, so that another can follow it. */
function stopped(text: string): string {
  const trimmed = text.replace(/[\s,;:]+$/, '');
  return !trimmed || /[.!?…。！？]["'’”)]*$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** A draft whose outcome, under this label, has become the second line of its text. */
export const withOutcome = (draft: Draft, label: string | null): Draft =>
  label && draft.outcome?.trim()
    ? { ...draft, text: `${stopped(draft.text)}\n${label}: ${draft.outcome.trim()}` }
    : draft;

/** Adds an offer's sentence and effects to what is already written. The same offer is not added twice. */
export function withOffer(draft: Draft, offer: Offer): Draft {
  const had = draft.effects.map((effect) => JSON.stringify(effect));
  const added = offer.effects.filter((effect) => !had.includes(JSON.stringify(effect)));
  const sentence = stopped(draft.text);
  const text = draft.text.includes(offer.text) ? draft.text : `${sentence} ${offer.text}`.trimStart();
  return copy({ ...draft, text, effects: [...draft.effects, ...added] });
}

/** What some effects do, apart from the words that a crime or piece of evidence takes from the argument. */
export const gist = (effects: Effect[]): string =>
  JSON.stringify(
    effects.map((effect) =>
      Object.entries(effect)
        .filter(([key]) => key !== 'text')
        .sort(([a], [b]) => a.localeCompare(b)),
    ),
  );

/**
 * A draft's effects follow the best reading of its words until the writer changes them. Once all are removed, only a
 * reading that says something else is taken up.
 */
export function withReading({ effects, heard = [] }: Draft, best: Effect[]): Pick<Draft, 'effects' | 'heard'> {
  const same = (one: Effect[], other: Effect[]): boolean => JSON.stringify(one) === JSON.stringify(other);
  const follows = same(effects, heard) || (effects.length === 0 && best.length > 0 && gist(best) !== gist(heard));
  if (!follows) return { effects, heard };
  return { effects: same(effects, best) ? effects : copy(best), heard: copy(best) };
}

/** The draft's effects, once its writer has chosen this reading. */
export const chosen = ({ effects }: Reading): Effect[] => copy(effects);
