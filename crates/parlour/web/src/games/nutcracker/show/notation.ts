/** A small way of writing music down. */

export type Instrument = 'trumpet' | 'fiddle' | 'celesta' | 'pluck';

/**
 * A part is bars between `|`. A note is its name and octave (`f#5`), a chord is notes joined by `+`, and `-` is a rest.
 * `:6` sets the length from there on, in twelfths of a beat.
 */
export interface Score {
  beatsPerMinute: number;
  parts: [instrument: Instrument, loudness: number, bars: string][];
}

/** Times are in seconds, and the pitch in hertz. */
export interface Note {
  start: number;
  length: number;
  pitch: number;
}

function pitchOf(name: string): number {
  const semitone = 'c d ef g a b'.indexOf(name[0]) + Number(name.includes('#'));
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (semitone - 9) / 12);
}

/** The notes of a part, and the time at which each bar ends. */
export function read(bars: string, beatsPerMinute: number): { notes: Note[]; barLines: number[] } {
  const notes: Note[] = [];
  const seconds = (twelfths: number): number => (twelfths * 5) / beatsPerMinute;
  let [now, length] = [0, 12];
  const barLines = bars.split('|').map((bar) => {
    for (const word of bar.trim().split(/\s+/)) {
      const [chord, twelfths] = word.split(':');
      if (twelfths) length = Number(twelfths);
      for (const name of chord === '-' ? [] : chord.split('+')) {
        notes.push({ start: seconds(now), length: seconds(length), pitch: pitchOf(name) });
      }
      now += length;
    }
    return seconds(now);
  });
  return { notes, barLines };
}
