/** Notices from this browser, for someone who has the page open and is looking at something else. */
import { load, save } from '../../api/storage';
import { hasBeenTapped, onTap } from '../../ui/tapped';

/** A browser offers notifications only over HTTPS or on the server's own machine, and some phones never do. */
const permission = (): NotificationPermission | 'absent' =>
  isSecureContext && 'Notification' in window ? Notification.permission : 'absent';

class Alerts {
  on = $state(load('alerts', false));
  permission = $state(permission());
  private audio?: AudioContext;

  constructor() {
    // The choice outlasts the page, but the right to make a sound does not.
    onTap(() => this.on && this.wake());
  }

  /** To be called from a tap, which is when a browser lets a page ask, and start its sound. */
  async turn(on: boolean): Promise<void> {
    save('alerts', (this.on = on));
    if (!on) return;
    this.chime();
    if (this.permission === 'default') this.permission = await Notification.requestPermission();
  }

  /** It is seen on a locked screen, so `text` must hold nothing of the game. A table's notice replaces its last. */
  tell(table: string, title: string, text: string): void {
    if (!this.on || document.hasFocus()) return;
    // Before a tap it would be kept, and ring at the first.
    if (hasBeenTapped()) this.chime();
    if (permission() !== 'granted') return;
    try {
      // Without `renotify`, a reminder would take the place of an unread notice in silence.
      const options = { body: text, tag: table, renotify: true };
      const notice = new Notification(title, options);
      notice.onclick = () => window.focus();
      addEventListener('focus', () => notice.close(), { once: true });
    } catch {
      // Android grants the permission, and then refuses a page that has no service worker. The chime has to do.
    }
  }

  private wake(): AudioContext {
    const audio = (this.audio ??= new AudioContext());
    void audio.resume();
    return audio;
  }

  private chime(): void {
    const audio = this.wake();
    [784, 1175].forEach((frequency, n) => {
      const [note, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.15 })];
      const start = audio.currentTime + 0.16 * n;
      level.gain.setTargetAtTime(0, start, 0.2);
      note.connect(level).connect(audio.destination);
      note.start(start);
      note.stop(start + 1.2);
    });
  }
}

export const alerts = new Alerts();
