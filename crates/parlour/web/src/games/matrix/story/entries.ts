/** Sorting the log into what each part of the page shows. */
import type { LogEntry } from '../../../generated/core';
import type { ArgumentView, Detail } from '../../../generated/matrix';

export type Entry = LogEntry<Detail>;

export interface Passage {
  entry: Entry;
  /** Set where an argument's card stands for all the lines about it. */
  argument?: ArgumentView;
}

export const isTalk = ({ detail }: Entry): boolean => detail?.type === 'talk' || detail?.type === 'narration';

export function isPrivate({ detail }: Entry): boolean {
  if (detail?.type === 'talk' || detail?.type === 'narration') return detail.to !== null;
  return detail !== undefined && 'private' in detail && detail.private;
}

const argumentOf = ({ detail }: Entry): string | undefined =>
  detail && 'argument' in detail ? detail.argument : undefined;

/** The story, newest first. A settled argument appears once, where it was last mentioned; a live one is left out. */
export function passages(log: readonly Entry[], made: ArgumentView[]): Passage[] {
  const byId = new Map(made.map((argument) => [argument.id, argument]));
  const last = new Map(log.map((entry) => [argumentOf(entry), entry.id]));
  return log
    .flatMap((entry): Passage[] => {
      const argument = byId.get(argumentOf(entry) ?? '');
      if (!argument) return entry.text ? [{ entry }] : [];
      return !argument.live && last.get(argument.id) === entry.id ? [{ entry, argument }] : [];
    })
    .reverse();
}
