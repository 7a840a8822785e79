/** Cuts the log into cues, and says how long each takes. */
import type { LogEntry } from '../../../generated/core';
import type { Detail, News, Square } from '../../../generated/nutcracker';
import { cannonAt, type Piece } from '../scene';
import { momentOf, type Moment } from './moments';

export type Entry = LogEntry<Detail>;

/** Entries that are seen at the same moment. */
export interface Cue {
  entries: Entry[];
  /** The first detail that there is something to see of. */
  detail: Detail | undefined;
  /** What it does to the scene. */
  changes: Detail[];
  milliseconds: number;
  /** A fight or a shoe is three cues: before the dice are thrown, as they roll, and with what comes of them. */
  beat?: Beat;
  moment?: Moment;
}

export type Beat = 'poised' | 'rolling' | 'landed';

const LENGTHS: Partial<Record<Detail['type'], number>> = {
  moved: 420,
  undone: 420,
  became: 420,
  'box-opened': 400,
  card: 700,
  'die-off': 1100,
  shot: 1700,
  fight: 1300,
  bouts: 1900,
  rally: 700,
  'duel-begins': 700,
  'duel-round': 1300,
  'duel-thrown': 2200,
  'duel-ends': 1900,
  mercy: 700,
  rescue: 900,
};

export function movers(detail: Detail | undefined, pieces: Piece[]): number[] {
  if (detail?.type !== 'moved' && detail?.type !== 'undone') return [];
  return [...detail.arrows.map(({ figure }) => figure), ...(detail.cannon ? [cannonAt(pieces, detail.cannon.to)] : [])];
}

/** A fight in which nobody is beaten needs only a glance. */
const STANDING_FIRM = 700;
/** A scene, where it does not wait for a tap. */
const MOMENT = 3200;
const [POISED, ROLLING, SHOE_FLYING] = [300, 550, 1100];
const NEWS: Partial<Record<News['type'], number>> = {
  'picked-up': 1100,
  dropped: 800,
  arrived: 1600,
  held: 1100,
  met: 1200,
};

function lengthOf({ detail }: Entry): number {
  if (momentOf(detail)) return MOMENT;
  if (detail?.type === 'fight' && detail.defences.every(({ fate }) => fate === 'unscathed')) return STANDING_FIRM;
  if (detail?.type === 'news') return NEWS[detail.news.type] ?? 0;
  return (detail && LENGTHS[detail.type]) ?? 0;
}

/** Neighbouring entries of one sort are seen together: a side's manoeuvres, or all that follows from a throw. */
function sortOf(detail: Detail | undefined): 'manoeuvre' | 'aftermath' | undefined {
  switch (detail?.type) {
    case 'moved':
      return ['retire', 'flee', 'run'].includes(detail.how) ? 'aftermath' : 'manoeuvre';
    case 'became':
      if (momentOf(detail)) return undefined;
      return ['combat', 'cheese', 'shoe', 'rout'].includes(detail.cause) ? 'aftermath' : 'manoeuvre';
    case 'ordered':
    case 'box-opened':
      return 'manoeuvre';
    default:
      return undefined;
  }
}

/** What becomes of those who are beaten in one square. The log tells it only after every square's throws. */
function casualties(detail: Detail | undefined, later: readonly Entry[]): Detail[] {
  const beaten: (number | null)[] = [];
  if (detail?.type === 'fight') beaten.push(...detail.defences.map(({ figure }) => figure));
  if (detail?.type === 'bouts') beaten.push(...detail.bouts.map(({ defeated }) => defeated));
  const results: Detail[] = [];
  for (const { detail: next } of later) {
    if (next?.type === 'became' && next.cause === 'combat') {
      const figures = next.figures.filter((id) => beaten.includes(id));
      if (figures.length > 0) results.push({ ...next, figures });
    } else if (next?.type !== detail?.type) break;
  }
  return results;
}

/** Takes the entries at the head of `queue` off it, as one cue or as the beats of a throw. */
export function takeCues(queue: Entry[]): Cue[] {
  if (queue.length === 0) return [];
  const sort = sortOf(queue[0]?.detail);
  // Mice who are already fleeing run while their side manoeuvres.
  const joins = ({ detail }: Entry): boolean => sortOf(detail) === sort || sortOf(detail) === 'aftermath';
  const end = sort ? queue.findIndex((entry) => !joins(entry)) : 1;
  const entries = queue.splice(0, end < 0 ? queue.length : end);
  const detail = entries.find((entry) => lengthOf(entry) || !sort)?.detail;
  const told = entries.flatMap((entry) => entry.detail ?? []);
  const cue = { entries, detail, moment: momentOf(detail), milliseconds: Math.max(...entries.map(lengthOf)) };
  const results = detail?.type === 'fight' || detail?.type === 'bouts' ? casualties(detail, queue) : [];
  if (detail?.type !== 'fight' && detail?.type !== 'shoe') return [{ ...cue, changes: [...told, ...results] }];
  return [
    { ...cue, beat: 'poised', entries: [], changes: told, milliseconds: POISED },
    { ...cue, beat: 'rolling', entries: [], changes: [], milliseconds: cue.moment ? SHOE_FLYING : ROLLING },
    { ...cue, beat: 'landed', changes: results },
  ];
}

/** Whether it shows dice or signs, and so is worth watching again. */
export function isThrow(detail: Detail | undefined): boolean {
  const throws = ['shot', 'shoe', 'fight', 'bouts', 'rally', 'die-off', 'duel-round', 'duel-thrown'];
  return throws.includes(detail?.type ?? '');
}

/** Where to look. */
export function placeOf(detail: Detail | undefined): Square | undefined {
  if (!detail) return undefined;
  if (detail.type === 'moved') return detail.arrows[0]?.to;
  if (detail.type === 'shot') return detail.landing ?? detail.target;
  if (detail.type === 'shoe') return detail.to;
  if (detail.type === 'news' && detail.news.type === 'arrived') return detail.news.figures[0]?.[1];
  if (detail.type === 'news') return 'square' in detail.news ? detail.news.square : undefined;
  return 'square' in detail ? detail.square : undefined;
}
