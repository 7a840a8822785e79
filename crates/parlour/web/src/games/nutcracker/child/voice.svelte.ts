/** Reads a few words aloud with the browser's own speech. Where there is none, or it is off, it is silent. */
import { load, save } from '../../../api/storage';
import { hasBeenTapped } from '../../../ui/tapped';

/** A little slower and higher than a grown-up would want. */
const [RATE, PITCH] = [0.9, 1.1];

/** An English voice that is on the device, so that it works with no network and the words go nowhere. */
function narrator(): SpeechSynthesisVoice | undefined {
  const local = speechSynthesis.getVoices().filter(({ lang, localService }) => localService && /^en\b/i.test(lang));
  return local.find((voice) => voice.default) ?? local.find(({ lang }) => lang === navigator.language) ?? local[0];
}

class Voice {
  on: boolean = $state(load('voice', true));
  /** Whether it can be heard now. Music should make way. */
  speaking: boolean = $state(false);
  /** Kept, since a browser sends no events for an utterance that has been collected. */
  #current: SpeechSynthesisUtterance | undefined;
  #next: string | undefined;

  toggle(): void {
    this.on = !this.on;
    save('voice', this.on);
    this.hush();
  }

  /** Speaks at once, cutting short whatever was being said. Like all sound, it waits for a first tap. */
  say(text: string): void {
    // Safari may drop an utterance without a word, and it must then be possible to say it again.
    if (this.#current?.text === text && (speechSynthesis.speaking || speechSynthesis.pending)) return;
    this.hush();
    if (!this.on || !text || !('speechSynthesis' in globalThis)) return;
    if (!hasBeenTapped()) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: 'en', rate: RATE, pitch: PITCH });
    utterance.voice = narrator() ?? null;
    utterance.onstart = () => (this.speaking = utterance === this.#current);
    utterance.onend = utterance.onerror = () => {
      if (utterance !== this.#current) return;
      const next = this.#next;
      this.#forget();
      if (next) this.say(next);
    };
    this.#current = utterance;
    speechSynthesis.speak(utterance);
  }

  /** Speaks once the present sentence is over, unless something newer is to be said by then. */
  sayNext(text: string): void {
    if (this.#current && speechSynthesis.speaking) this.#next = this.#current.text === text ? undefined : text;
    else this.say(text);
  }

  hush(): void {
    const wasTalking = !!this.#current;
    this.#forget();
    if (wasTalking) speechSynthesis.cancel();
  }

  #forget(): void {
    this.#current = this.#next = undefined;
    this.speaking = false;
  }
}

export const voice = new Voice();
