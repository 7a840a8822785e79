/** The parts of a draft that a team shares, each as text, which the host merges word by word. */
import type { Effect } from '../../../generated/matrix';
import { written, type Draft } from './draft';
import { EFFECTS } from './forms';

export interface Field<T> {
  read: (owner: T) => string;
  write: (owner: T, text: string) => void;
}

/** Each line begins with its break, so two that are added at once stay two. A line that is still blank stays here. */
export const linesField = <K extends string>(key: K): Field<Record<K, string[]>> => ({
  read: (owner) => ['', ...written(owner[key])].join('\n'),
  write: (owner, text) => (owner[key] = [...written(text.split('\n')), ...owner[key].filter((line) => !line.trim())]),
});

/** JSON with no space in it is one word, and so is merged whole. */
const packed = (value: unknown): string =>
  JSON.stringify(value).replace(/[\s\u0085]/g, (space) => `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`);

function unpacked(word: string): unknown {
  try {
    return JSON.parse(word);
  } catch {
    return null;
  }
}

const isEffect = (value: unknown): value is Effect => Object.hasOwn(EFFECTS, String(Object(value).type));

/** Effects that follow the words are read on each device. Once changed by hand they are shared, with the reading they left. */
const effectsField: Field<Draft> = {
  read: ({ effects, heard = [] }) =>
    packed(effects) === packed(heard) ? '' : [heard, ...effects].map(packed).join(' '),
  write(draft, text) {
    const values = [...new Set(text.match(/\S+/g))].map(unpacked);
    draft.heard = values.find(Array.isArray)?.filter(isEffect) ?? draft.heard ?? [];
    draft.effects = values.length ? values.filter(isEffect) : draft.heard.map((effect) => ({ ...effect }));
  },
};

export const SHARED_FIELDS: Record<string, Field<Draft>> = {
  text: { read: ({ text }) => text, write: (draft, text) => (draft.text = text) },
  outcome: { read: ({ outcome = '' }) => outcome, write: (draft, text) => (draft.outcome = text) },
  reasons: linesField('reasons'),
  effects: effectsField,
  cites: {
    read: ({ cites }) => cites.map((cited) => packed([cited])).join(' '),
    write: (draft, text) => (draft.cites = [...new Set(text.match(/\d+/g)?.map(Number))]),
  },
  secret: { read: ({ secret }) => (secret ? '[true]' : ''), write: (draft, text) => (draft.secret = text !== '') },
  under: {
    read: ({ under }) => under && packed([under]),
    write: (draft, text) => (draft.under = String(unpacked(text.trim().split(' ')[0] ?? '') ?? '')),
  },
};

/** `key` is the draft's name in the seat. */
export const sharedName = (key: string, field: string): string => `${key}/${field}`;

/** The argument that a shared text answers, unless it is the turn's own. */
export const argumentOf = (name: string): string | undefined => /^\w+ (.+)\//.exec(name)?.[1];
