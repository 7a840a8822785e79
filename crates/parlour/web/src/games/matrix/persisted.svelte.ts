import { load, save } from '../../api/storage';

/** State that survives a reload. */
export class Persisted<T> {
  value: T;
  readonly #key: string;
  readonly #blank: () => T;

  /** Call it while a component starts: the value is saved for as long as that component lives. */
  constructor(key: string, blank: () => T) {
    this.#key = `matrix:${key}`;
    this.#blank = blank;
    this.value = $state(load(this.#key, blank()));
    $effect(() => this.#save());
  }

  /** Saves at once, since sending a draft often removes the form that held it. */
  reset(): void {
    this.value = this.#blank();
    this.#save();
  }

  #save(): void {
    save(this.#key, JSON.stringify(this.value) === JSON.stringify(this.#blank()) ? null : this.value);
  }
}
