/** The parts of a draft that a team shares, each as text. Effects follow the words on the sender's own device. */
import { written, type Draft } from './draft';

interface Field {
  read: (draft: Draft) => string;
  write: (draft: Draft, text: string) => void;
}

export const SHARED_FIELDS: Record<string, Field> = {
  text: { read: ({ text }) => text, write: (draft, text) => (draft.text = text) },
  reasons: {
    read: ({ reasons }) => written(reasons).join('\n'),
    write: (draft, text) => (draft.reasons = written(text.split('\n'))),
  },
  cites: {
    read: ({ cites }) => cites.join(' '),
    write: (draft, text) => (draft.cites = [...new Set(text.match(/\d+/g)?.map(Number))]),
  },
  secret: { read: ({ secret }) => (secret ? 'secret' : ''), write: (draft, text) => (draft.secret = text !== '') },
};

/** `key` is the draft's name in the seat. */
export const sharedName = (key: string, field: string): string => `${key}/${field}`;

/** The argument that a shared text answers, unless it is the turn's own. */
export const argumentOf = (name: string): string | undefined => /^\w+ (.+)\//.exec(name)?.[1];
