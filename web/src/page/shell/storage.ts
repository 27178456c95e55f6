/** What is kept between visits. Storage that fails gets one message, and the page goes on. */

import { dismiss, messageOf, warn } from "./overlays.ts";

type Name = "game" | "times" | "settings";

/** One saved text, which all tabs share. */
export class Slot<T> {
  readonly #key: string;
  /** Text that could not be read is still there, and must not be overwritten. */
  #guarded = false;
  #warned = false;
  /** The text as this tab last read or wrote it. */
  #seen?: string;

  constructor(
    private readonly name: Name,
    private readonly parse: (text: string) => T,
  ) {
    this.#key = `gridway.${name}`;
  }

  /** What is saved, if that can be read. */
  read(): T | undefined {
    const text = (this.#seen = this.#text());
    if (text === undefined) return undefined;
    try {
      return this.parse(text);
    } catch (error) {
      const place = this.#putAside(text) ?? this.#key;
      warn(this.name, (t) => t.unreadable[this.name], `${place}: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Whether another tab has written since. One that was asleep gets no event for that. */
  get isStale(): boolean {
    const text = this.#text();
    return text !== undefined && text !== this.#seen;
  }

  write(text: string): void {
    this.#attempt(() => {
      if (this.#guarded) throw new Error(`${this.#key} could not be put aside`);
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      if (this.#warned) dismiss("storage");
      this.#warned = false;
    });
  }

  /** Calls back when another tab has written here. */
  watch(changed: () => void): void {
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => {
        // A tab that nobody sees could not report what it finds, so it waits until it is shown.
        if (!document.hidden && this.isStale) changed();
      });
    }
  }

  #text(): string | undefined {
    return this.#attempt(() => localStorage.getItem(this.#key)) ?? undefined;
  }

  #putAside(text: string): string | undefined {
    this.#guarded = true;
    return this.#attempt(() => {
      let number = 1;
      while (localStorage.getItem(`${this.#key}.kept-${number}`) !== null) number++;
      const place = `${this.#key}.kept-${number}`;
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
