/** Four tunes from Tchaikovsky's The Nutcracker (1892), cut short and given simple accompaniments of our own. */
import type { Score } from './notation';

const FANFARE = 'd5:12 d5:4 d5 d5 e5:12 e5 | f#5 d5';
const FANFARE_CHORDS = 'g4+b4:12 g4+b4:4 g4+b4 g4+b4 g4+b4:12 g4+b4 | f#4+b4 g4+b4 g4+b4:24';
const FANFARE_BASS = 'g3:12 d3 e3 b2 | b2 g3 e3 e3';

const STAMP = `g5:6 g5:3 f#5 g5:6 g5 | e5 d5 c5 e5 | d5 d5:3 c#5 d5:6 d5 | b4 a4 g4 b4:3 d5 |
  a4:6 a4:3 d5 g4:6 g4:3 d5 | f#4:6 f#4:3 d5 a4:6 a4:3 d5 | b4:6 b4:3 d5 g4:6 g4:3 d5`;
const STAMP_BASS = `g2+g3:6 b3+d4 g3 b3+d4 | c3 c4+e4 g3 c4+e4 | g2+g3 b3+d4 d3 b3+d4 | e3 g3+b3 b2 g3+b3 |
  d3 a3+d4 e3 b3+d4 | d3 a3+d4 d3 a3+c4 | g3 b3+d4 e3 g3+b3`;

export const themes = {
  march: {
    beatsPerMinute: 148,
    parts: [
      [
        'trumpet',
        1,
        `${FANFARE} e5:24 | ${FANFARE} e5:21 e4:3 |
        c5:9 d5:3 c5:9 b4:3 a4:9 g4:3 f#4:9 a4:3 | d5:9 e5:3 d5:9 c5:3 b4:9 a4:3 g4:9 b4:3 |
        e5:9 d5:3 c5:9 e5:3 f#5:9 e5:3 d5:9 f#5:3 | g5:9 f#5:3 e5:9 f#5:3 g5:12 g4`,
      ],
      [
        'trumpet',
        0.35,
        `${FANFARE_CHORDS} | ${FANFARE_CHORDS} | e4:24 c4+d4 | d4+g4 e4 | e4+g4 d4+a4 | b4:12 a4 d4+b4 b3`,
      ],
      ['pluck', 1, `${FANFARE_BASS} | ${FANFARE_BASS} | a3 e3 d3 a3 | b3 g3 e3 g3 | c3 a3 d3 a3 | e3 d3 g3 g2`],
    ],
  },
  'sugar-plum-fairy': {
    beatsPerMinute: 64,
    parts: [
      ['celesta', 1, `-:6 g6:3 e6 g6:6 f#6 | d#6 e6 d6:3 d6 d6:6 | c#6:3 c#6 c#6:6 c6:3 c6 c6:6 | b5:3 e6 c6 e6 b5:12`],
      ['pluck', 0.8, 'e3:6 g4+b4 e3 a4+c5 | e3 g4+a#4 e3 f4+g#4 | e3 g4+a#4 e3 f#4+a4 | g3 a3 e3+g4:12'],
    ],
  },
  trepak: {
    beatsPerMinute: 152,
    parts: [
      ['fiddle', 1, `${STAMP} | a4:6 g4 a4:3 d5 e5 f#5 | ${STAMP} | a4:6 f#5 g4+g5:12`],
      ['pluck', 0.8, `${STAMP_BASS} | c3 a3+e4 d3 a3+c4 | ${STAMP_BASS} | d3 c4+f#4 g2+g3:12`],
    ],
  },
  // As a musical box would play it, slowly.
  'waltz-of-the-flowers': {
    beatsPerMinute: 126,
    parts: [
      ['celesta', 1, 'c5:12 f5 a5 | a#5:33 a5:3 | a5:36 | - | c5:12 f5 a5 | a#5 a5:18 g5:6 | c6:24 f5:12 | f5+a4:36'],
      [
        'pluck',
        0.55,
        `f3:12 a3+c4 a3+c4 | c3 a#3+e4 a#3+e4 | f3 a3+c4 a3+c4 | c3 a3+f4 a3+f4 |
        f3 a3+c4 a3+c4 | c3 a#3+e4 a#3+e4 | f3 a3+c4 a3+c4 | f3+c4:36`,
      ],
    ],
  },
} satisfies Record<string, Score>;

export type Theme = keyof typeof themes;
