// The browser's storage, which may be missing, full or damaged.

/**
 * Of all that is stored. A page with another form takes the next, and still reads this one. As the
 * version is part of each key, an older copy of the page never drops what a newer one has saved.
 */
const VERSION = 1;
/** Other pages of the same site share the storage. */
const PREFIX = `sudoku:v${VERSION}:`;

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Store */
/** @typedef {"unavailable" | "full" | "damaged"} Trouble */

export class Shelf {
  /** @type {Store | undefined} */
  #store;
  #onTrouble;
  #isFull = false;
  /** @type {Map<string, string | null>} What this page last read or wrote under each name. */
  #known = new Map();

  /**
   * @param {() => Store} open Throws where the browser forbids storage.
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(open, onTrouble) {
    this.#onTrouble = onTrouble;
    try {
      this.#store = open();
      this.#store.getItem(PREFIX);
    } catch {
      this.#store = undefined;
      onTrouble("unavailable");
    }
  }

  /**
   * What is stored under a name. If it is damaged, that is reported and it is dropped.
   * @template Value
   * @param {string} name
   * @param {(stored: any) => Value | false} check Returns false or throws for a wrong value.
   * @returns {Value | undefined}
   */
  get(name, check) {
    const text = this.#text(name);
    if (text === null) return undefined;
    try {
      const value = check(JSON.parse(text));
      if (value !== false) return value;
    } catch {
      // It is damaged, as is a value that the check refuses.
    }
    this.remove(name);
    this.#onTrouble("damaged");
    return undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    const text = JSON.stringify(value);
    try {
      this.#store?.setItem(PREFIX + name, text);
      this.#known.set(name, this.#text(name));
    } catch {
      if (!this.#isFull) this.#onTrouble("full");
      this.#isFull = true;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#store?.removeItem(PREFIX + name);
    this.#known.set(name, null);
    this.#isFull = false;
  }

  /**
   * Whether another tab has written under a name since this one last wrote there, or asked.
   * @param {string} name
   */
  hasNews(name) {
    const [known, text] = [this.#known.get(name), this.#text(name)];
    this.#known.set(name, text);
    return text !== known;
  }

  /** @param {string} start */
  namesStarting(start) {
    const length = this.#store?.length ?? 0;
    const keys = Array.from({ length }, (_, index) => this.#store?.key(index) ?? "");
    return keys
      .filter((key) => key.startsWith(PREFIX + start))
      .map((it) => it.slice(PREFIX.length));
  }

  /** @param {string} name */
  #text(name) {
    return this.#store?.getItem(PREFIX + name) ?? null;
  }
}
