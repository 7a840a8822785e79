/** A toy orchestra, synthesised: nothing is downloaded. */
import { load, save } from '../../../api/storage';

/** A start and a length in seconds, a pitch in hertz, and a pitch to slide to. */
type Note = readonly [start: number, length: number, pitch: number, slide?: number];

function melody(beat: number, semitones: number[]): Note[] {
  return semitones.map((step, i) => [i * beat, beat * 2.2, 523.25 * 2 ** (step / 12)]);
}

const tunes = {
  pick: { wave: 'sine', notes: [[0, 0.08, 660, 880]] },
  march: { wave: 'triangle', notes: melody(0.09, [-24, -19, -24]) },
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
  finale: { wave: 'sine', notes: melody(0.17, [0, 4, 7, 12, 11, 7, 9, 14, 12]) },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type Tune = keyof typeof tunes;

class Orchestra {
  muted: boolean = $state(load('muted', false));
  #context: AudioContext | undefined;

  toggle(): void {
    this.muted = !this.muted;
    save('muted', this.muted);
    this.play('pick');
  }

  /** Browsers allow sound only after a tap or a key, so until then this is silent. */
  play(tune: Tune): void {
    if (this.muted || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    // A browser may refuse, as Firefox does on leaving the page. The game then goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => {});
    const { wave, notes }: { wave: OscillatorType; notes: Note[] } = tunes[tune];
    for (const [start, length, pitch, slide] of notes) {
      const at = context.currentTime + start;
      const voice = new OscillatorNode(context, { type: wave });
      const volume = new GainNode(context);
      voice.frequency.setValueAtTime(pitch, at);
      if (slide) voice.frequency.exponentialRampToValueAtTime(slide, at + length);
      volume.gain.setValueAtTime(wave === 'square' ? 0.02 : 0.14, at);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length);
      voice.connect(volume).connect(context.destination);
      voice.start(at);
      voice.stop(at + length);
    }
  }
}

export const orchestra = new Orchestra();
