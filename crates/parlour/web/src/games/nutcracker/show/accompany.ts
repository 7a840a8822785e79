/** What is heard with each cue. */
import type { Detail, Ending, Side } from '../../../generated/nutcracker';
import { CLARA } from '../scene';
import type { Cue } from './cues';
import type { Noise } from './noises';
import { orchestra } from './sound.svelte';

const NOISES: Partial<Record<Detail['type'], Noise>> = {
  moved: 'steps',
  card: 'pick',
  shot: 'boom',
  bouts: 'clash',
  'cannon-taken': 'bugle',
  'duel-begins': 'bugle',
  'duel-round': 'clash',
  'duel-thrown': 'clash',
  captured: 'alarm',
  mercy: 'alarm',
};

function noiseOf({ detail, beat, changes }: Cue): Noise | undefined {
  if (beat === 'poised') return undefined;
  if (beat === 'rolling') return detail?.type === 'shoe' ? 'whoosh' : 'rattle';
  if (detail?.type === 'shoe') return detail.hit ? 'splat' : undefined;
  if (detail?.type === 'news') return ['picked-up', 'arrived', 'met'].includes(detail.news.type) ? 'bugle' : undefined;
  const change = beat ? changes.find(({ type }) => type === 'became') : detail;
  if (change?.type !== 'became') return beat ? 'clash' : detail && NOISES[detail.type];
  // The results of a fight were heard as its dice landed.
  if (change.cause === 'combat' && !beat) return undefined;
  if (change.condition === 'fallen' || change.cause === 'no-mercy') return 'topple';
  if (change.condition === 'stunned') return 'splat';
  return change.condition === 'fleeing' || change.condition === 'feasting' ? 'squeak' : undefined;
}

function isClaras(detail: Detail): boolean {
  if (detail.type === 'became') return detail.cause === 'clara';
  return detail.type === 'moved' && detail.how === 'walk' && detail.arrows.some(({ figure }) => figure === CLARA);
}

/** `side` is the listener's. A spectator cheers any winner. */
export function playEnding({ winner }: Ending, side: Side | undefined): void {
  orchestra.perform(winner && winner === (side ?? winner) ? 'trepak' : 'waltz-of-the-flowers');
}

/** The music plays even for a cue that is too brief to have a noise. */
export function accompany(cue: Cue, side: Side | undefined, isBrief: boolean): void {
  const noise = noiseOf(cue);
  if (noise && !isBrief) orchestra.play(noise);
  for (const detail of cue.changes) {
    if (detail.type === 'box-opened') orchestra.perform('march');
    else if (detail.type === 'escaped') orchestra.perform('sugar-plum-fairy');
    else if (detail.type === 'ended') playEnding(detail, side);
    else if (isClaras(detail)) orchestra.hum('sugar-plum-fairy');
  }
}
