/** A toy orchestra, synthesised: nothing is downloaded. */
import { load, save } from '../../../api/storage';
import { hasBeenTapped, onTap } from '../../../ui/tapped';
import { voice } from '../child/voice.svelte';
import { noises, type Blip, type Noise } from './noises';
import { read, type Instrument } from './notation';
import { themes, type Theme } from './themes';

/** The strength of each harmonic, and for a struck or plucked note, the seconds that it rings. */
const INSTRUMENTS: Record<Instrument, { harmonics: number[]; rings?: number }> = {
  trumpet: { harmonics: [1, 0.7, 0.5, 0.3, 0.15, 0.07] },
  fiddle: { harmonics: [1, 0.45, 0.35, 0.15, 0.14, 0.08, 0.05] },
  celesta: { harmonics: [1, 0.06, 0, 0.14], rings: 1.6 },
  pluck: { harmonics: [1, 0.6, 0.25, 0.1], rings: 0.55 },
};
/** The music's volume, and what it sinks to under the voice. */
const [FULL, UNDER_VOICE] = [0.13, 0.03];
/** A theme that is only `hum`med is not heard again for this many seconds. */
const REST = 150;

class Orchestra {
  music: boolean = $state(load('music', !load('muted', false)));
  effects: boolean = $state(load('effects', !load('muted', false)));
  #context: AudioContext | undefined;
  #playing: { volume: GainNode; until: number } | undefined;
  #lastHeard: Partial<Record<Theme, number>> = {};

  constructor() {
    // A theme begins on news from the table, which is too late for Safari.
    onTap(() => (this.music || this.effects) && this.#awake());
    $effect.root(() => {
      $effect(() => {
        const level = voice.speaking ? UNDER_VOICE : FULL;
        const volume = this.#playing?.volume;
        volume?.gain.setTargetAtTime(level, volume.context.currentTime, 0.08);
      });
    });
  }

  toggle(which: 'music' | 'effects'): void {
    this[which] = !this[which];
    save(which, this[which]);
    if (which === 'effects') this.play('pick');
    else if (this.music) this.perform('sugar-plum-fairy');
    else this.#stop();
  }

  play(noise: Noise): void {
    const context = this.effects && this.#awake();
    if (!context) return;
    const { wave, notes }: { wave: OscillatorType; notes: Blip[] } = noises[noise];
    for (const [start, length, pitch, slide] of notes) {
      const at = context.currentTime + start;
      const tone = new OscillatorNode(context, { type: wave });
      const volume = new GainNode(context);
      tone.frequency.setValueAtTime(pitch, at);
      if (slide) tone.frequency.exponentialRampToValueAtTime(slide, at + length);
      volume.gain.setValueAtTime(wave === 'square' ? 0.02 : 0.14, at);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length);
      tone.connect(volume).connect(context.destination);
      tone.start(at);
      tone.stop(at + length);
    }
  }

  /** Plays a theme in place of any other. */
  perform(theme: Theme): void {
    const context = this.music && this.#awake();
    if (!context) return;
    this.#stop();
    const volume = new GainNode(context, { gain: voice.speaking ? UNDER_VOICE : FULL });
    volume.connect(context.destination);
    const begins = (this.#lastHeard[theme] = context.currentTime + 0.1);
    let until = begins;
    for (const [instrument, loudness, bars] of themes[theme].parts) {
      const { harmonics, rings } = INSTRUMENTS[instrument];
      const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics] });
      for (const { start, length, pitch } of read(bars, themes[theme].beatsPerMinute).notes) {
        const [at, lasts] = [begins + start, rings ?? length];
        const tone = new OscillatorNode(context, { periodicWave, frequency: pitch });
        const shape = new GainNode(context, { gain: 0 });
        shape.gain.setValueAtTime(0, at);
        shape.gain.linearRampToValueAtTime(loudness, at + (rings ? 0.004 : 0.02));
        if (!rings) shape.gain.linearRampToValueAtTime(loudness * 0.6, at + lasts * 0.65);
        shape.gain.exponentialRampToValueAtTime(0.002, at + lasts);
        tone.connect(shape).connect(volume);
        tone.start(at);
        tone.stop(at + lasts);
        until = Math.max(until, at + lasts);
      }
    }
    this.#playing = { volume, until };
  }

  /** Plays a theme if nothing else is playing, and it has not been heard lately. */
  hum(theme: Theme): void {
    const now = this.#context?.currentTime ?? 0;
    if (now >= (this.#playing?.until ?? 0) && now - (this.#lastHeard[theme] ?? -REST) >= REST) this.perform(theme);
  }

  #stop(): void {
    // A note that is cut off at once makes a click.
    const volume = this.#playing?.volume;
    volume?.gain.setTargetAtTime(0, volume.context.currentTime, 0.02);
    this.#playing = undefined;
  }

  #awake(): AudioContext | undefined {
    if (!hasBeenTapped()) return undefined;
    const context = (this.#context ??= new AudioContext());
    // A browser may refuse, as Firefox does on leaving the page. The game then goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => {});
    return context;
  }
}

export const orchestra = new Orchestra();
