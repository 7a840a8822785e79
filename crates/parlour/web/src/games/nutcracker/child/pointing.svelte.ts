/** Whether the hand shows every step, or only one that is asked for. */
import { load, save } from '../../../api/storage';

class Pointing {
  always: boolean = $state(load('pointing', true));

  toggle(): void {
    this.always = !this.always;
    save('pointing', this.always);
  }
}

export const pointing = new Pointing();
