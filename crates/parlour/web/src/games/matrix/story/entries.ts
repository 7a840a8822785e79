/** Sorting the log into what each part of the page shows. */
import type { LogEntry } from '../../../generated/core';
import type { ArgumentView, Detail, View } from '../../../generated/matrix';

export type Entry = LogEntry<Detail>;

export interface Passage {
  entry: Entry;
  /** Set where an argument's card stands for all the lines about it. */
  argument?: ArgumentView;
}

export const isTalk = ({ detail }: Entry): boolean => detail?.type === 'talk' || detail?.type === 'narration';

export function isPrivate({ detail }: Entry): boolean {
  if (detail && 'text' in detail) return detail.to !== null;
  return detail !== undefined && 'private' in detail && detail.private;
}

const argumentOf = ({ detail }: Entry): string | undefined =>
  detail && 'argument' in detail ? detail.argument : undefined;

/** The log in order. An argument that is among `made` stands for all its lines: once if settled, and not while live. */
export function passages(log: readonly Entry[], made: ArgumentView[]): Passage[] {
  const byId = new Map(made.map((argument) => [argument.id, argument]));
  const last = new Map(log.map((entry) => [argumentOf(entry), entry.id]));
  return log.flatMap((entry): Passage[] => {
    const argument = byId.get(argumentOf(entry) ?? '');
    if (!argument) return entry.text || entry.detail?.type === 'turn' ? [{ entry }] : [];
    // A submission that this seat cannot read is told in the turn's report.
    if (!argument.content && !argument.secret) return [];
    return !argument.live && last.get(argument.id) === entry.id ? [{ entry, argument }] : [];
  });
}

export const settled = ({ arguments: made }: View): ArgumentView[] => made.filter(({ live }) => !live);

export interface Turn {
  /** 0 is the opening. */
  turn: number;
  /** The id of the line that began it. A turn that is taken back begins twice. */
  begunBy?: number;
  told: Passage[];
}

/** Parts passages where each turn begins. They may start in mid-game; if none begins a turn, they are all in `now`. */
export function turnsOf(told: Passage[], now: number): Turn[] {
  const begins = ({ entry: { detail } }: Passage): number[] => (detail?.type === 'turn' ? [detail.turn] : []);
  const turns: Turn[] = [{ turn: (told.flatMap(begins)[0] ?? now + 1) - 1, told: [] }];
  for (const passage of told) {
    const [turn] = begins(passage);
    if (turn === undefined) turns.at(-1)?.told.push(passage);
    else turns.push({ turn, begunBy: passage.entry.id, told: [] });
  }
  return turns;
}

/** The latest step first. Within a step the order is kept, so that an argument stands above what it changed. */
export const newestFirst = (told: Passage[]): Passage[] => [...told].sort((a, b) => b.entry.version - a.entry.version);
