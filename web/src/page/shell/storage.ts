/** What is kept between visits. Storage that fails gets one message, and the page goes on. */

import { dismiss, messageOf, warn } from "./overlays.ts";

type Name = "game" | "times" | "settings";

/** One saved text. */
export class Slot<T> {
  readonly #key: string;
  /** Text that could not be read is still there, and must not be overwritten. */
  #guarded = false;
  #warned = false;

  constructor(
    private readonly name: Name,
    private readonly parse: (text: string) => T,
  ) {
    this.#key = `gridway.${name}`;
  }

  /** What is saved, if that can be read. */
  read(): T | undefined {
    const text = this.#attempt(() => localStorage.getItem(this.#key));
    if (typeof text !== "string") return undefined;
    try {
      return this.parse(text);
    } catch (error) {
      const place = this.#putAside(text) ?? this.#key;
      warn(this.name, (t) => t.unreadable[this.name], `${place}: ${messageOf(error)}`);
      return undefined;
    }
  }

  write(text: string): void {
    this.#attempt(() => {
      if (this.#guarded) throw new Error(`${this.#key} could not be put aside`);
      localStorage.setItem(this.#key, text);
      if (this.#warned) dismiss("storage");
      this.#warned = false;
    });
  }

  /** Calls back when another tab has written here. */
  watch(changed: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === this.#key && event.newValue !== null) changed();
    });
  }

  #putAside(text: string): string | undefined {
    this.#guarded = true;
    return this.#attempt(() => {
      let number = 1;
      while (localStorage.getItem(`${this.#key}.unread${number}`) !== null) number++;
      const place = `${this.#key}.unread${number}`;
      localStorage.setItem(place, text);
      localStorage.removeItem(this.#key);
      this.#guarded = false;
      return place;
    });
  }

  #attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      if (!this.#warned) warn("storage", (t) => t.cannotSave, messageOf(error));
      this.#warned = true;
      return undefined;
    }
  }
}
