/** The battle's small noises. */

/** A start and a length in seconds, a pitch in hertz, and a pitch to slide to. */
export type Blip = readonly [start: number, length: number, pitch: number, slide?: number];

function melody(beat: number, semitones: number[]): Blip[] {
  return semitones.map((step, i) => [i * beat, beat * 2.2, 523.25 * 2 ** (step / 12)]);
}

export const noises = {
  pick: { wave: 'sine', notes: [[0, 0.08, 660, 880]] },
  steps: { wave: 'triangle', notes: melody(0.09, [-24, -19, -24]) },
  squeak: {
    wave: 'sine',
    notes: [
      [0, 0.07, 1500, 2300],
      [0.1, 0.09, 1700, 2600],
    ],
  },
  boom: {
    wave: 'triangle',
    notes: [
      [0, 0.35, 170, 35],
      [0.1, 0.6, 1300, 500],
    ],
  },
  splat: { wave: 'triangle', notes: [[0, 0.16, 320, 60]] },
  clash: {
    wave: 'square',
    notes: [
      [0, 0.12, 1870],
      [0, 0.2, 2490],
      [0.02, 0.1, 3150],
    ],
  },
  topple: { wave: 'triangle', notes: [[0, 0.3, 520, 130]] },
  whoosh: { wave: 'sine', notes: [[0, 0.45, 300, 1300]] },
  alarm: { wave: 'triangle', notes: melody(0.13, [7, 1, 7, 1]) },
  bugle: { wave: 'triangle', notes: melody(0.11, [-5, 0, 4, 7, 4, 7]) },
  rattle: {
    wave: 'triangle',
    notes: [0, 0.09, 0.2, 0.33, 0.5].map((start): Blip => [start, 0.04, 900 - start * 700, 300]),
  },
} satisfies Record<string, { wave: OscillatorType; notes: Blip[] }>;

export type Noise = keyof typeof noises;
