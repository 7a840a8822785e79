/** Cuts the log into cues, and says how long each takes and how it sounds. */
import type { LogEntry } from '../../../generated/core';
import type { Detail, News, Square } from '../../../generated/nutcracker';
import { cannonAt, type Piece } from '../scene';
import type { Tune } from './sound.svelte';

export type Entry = LogEntry<Detail>;

/** Entries that are seen at the same moment. */
export interface Cue {
  entries: Entry[];
  /** The first detail that there is something to see of. */
  detail: Detail | undefined;
  milliseconds: number;
}

const LENGTHS: Partial<Record<Detail['type'], number>> = {
  moved: 420,
  undone: 420,
  became: 420,
  'box-opened': 400,
  card: 700,
  'die-off': 1100,
  shot: 1300,
  shoe: 1700,
  fight: 1500,
  bouts: 1900,
  rally: 700,
  captured: 800,
  escaped: 600,
  'cannon-taken': 700,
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
const STANDING_FIRM = 800;
const NEWS: Partial<Record<News['type'], number>> = {
  'picked-up': 1100,
  dropped: 800,
  arrived: 1600,
  held: 1100,
  met: 1200,
};

function lengthOf({ detail }: Entry): number {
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
      return ['combat', 'cheese', 'shoe', 'rout'].includes(detail.cause) ? 'aftermath' : 'manoeuvre';
    case 'ordered':
    case 'box-opened':
      return 'manoeuvre';
    default:
      return undefined;
  }
}

/** The cue at the head of `queue`. */
export function nextCue(queue: readonly Entry[]): Cue | undefined {
  if (queue.length === 0) return undefined;
  const sort = sortOf(queue[0]?.detail);
  // Mice who are already fleeing run while their side manoeuvres.
  const joins = ({ detail }: Entry): boolean => sortOf(detail) === sort || sortOf(detail) === 'aftermath';
  const end = sort ? queue.findIndex((entry) => !joins(entry)) : 1;
  const entries = queue.slice(0, end < 0 ? undefined : end);
  const milliseconds = Math.max(...entries.map(lengthOf));
  return { entries, detail: entries.find((entry) => lengthOf(entry) || !sort)?.detail, milliseconds };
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

const TUNES: Partial<Record<Detail['type'], Tune>> = {
  moved: 'march',
  'box-opened': 'bugle',
  escaped: 'bugle',
  card: 'pick',
  shot: 'boom',
  shoe: 'whoosh',
  fight: 'clash',
  bouts: 'clash',
  'duel-begins': 'bugle',
  'duel-round': 'clash',
  'duel-thrown': 'clash',
  captured: 'alarm',
  mercy: 'alarm',
  ended: 'finale',
};

export function tuneOf(detail: Detail | undefined): Tune | undefined {
  if (detail?.type === 'news') return ['picked-up', 'arrived', 'met'].includes(detail.news.type) ? 'bugle' : undefined;
  if (detail?.type !== 'became') return detail && TUNES[detail.type];
  const { condition } = detail;
  if (condition === 'fallen') return 'topple';
  if (condition === 'stunned') return 'splat';
  return condition === 'fleeing' || condition === 'feasting' ? 'squeak' : undefined;
}
