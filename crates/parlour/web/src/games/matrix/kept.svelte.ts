/** State that survives a reload. Where storage is full or forbidden it lasts as long as the page. */
export class Kept<T> {
  value: T;
  readonly #key: string;
  readonly #blank: () => T;

  /** Call it while a component starts: the value is saved for as long as that component lives. */
  constructor(key: string, blank: () => T) {
    this.#key = `parlour:matrix:${key}`;
    this.#blank = blank;
    this.value = $state(this.#load() ?? blank());
    $effect(() => this.#save());
  }

  /** Saves at once, since sending a draft often removes the form that held it. */
  reset(): void {
    this.value = this.#blank();
    this.#save();
  }

  #load(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null') as T | null;
    } catch {
      return null;
    }
  }

  #save(): void {
    const text = JSON.stringify(this.value);
    try {
      if (text === JSON.stringify(this.#blank())) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
    } catch {
      // The value is still on the page.
    }
  }
}
