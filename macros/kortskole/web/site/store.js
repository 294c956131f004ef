// A versioned record in the browser's storage.

import { Shelf } from "./shelf.js";

/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** Sends `change` after each attempt to save. Its `detail` is the store. */
export const stores = new EventTarget();

/**
 * What cannot be read, because it is damaged or from a newer version, is never overwritten.
 * Changes then last only as long as the page, as they do when storage is blocked or full.
 * @template T
 */
export class Store {
  #version;
  #empty;
  #isValid;
  #shelf;
  /** Kept as changes, so that they do not undo what another tab saves. @type {((data: T) => T)[]} */
  #unsaved = [];

  /**
   * @param {string} name
   * @param {number} version
   * @param {T} empty
   * @param {(data: any) => boolean} isValid
   */
  constructor(name, version, empty, isValid, shelf = new Shelf(localStorage)) {
    this.name = name;
    this.#version = version;
    this.#empty = empty;
    this.#isValid = isValid;
    this.#shelf = shelf;
  }

  /** Read afresh each time, since another tab may have written. */
  get data() {
    return this.#unsaved.reduce((data, change) => change(data), this.#read().data);
  }

  /** @param {(data: T) => T} change it may be called again, until it has been saved */
  change(change) {
    this.#unsaved.push(change);
    this.#save();
  }

  /** @returns {Trouble | undefined} why changes will not outlast the page */
  get trouble() {
    if (this.#shelf.forgets) return "blocked";
    return this.#read().trouble ?? (this.#unsaved.length > 0 ? "full" : undefined);
  }

  get keeps() {
    return !this.trouble;
  }

  /** Only at the reader's own request: this removes what cannot be read, too. */
  clear() {
    this.#unsaved = [];
    this.startAfresh();
  }

  /** Only at the reader's own request: remove the record, and save what has been done since. */
  startAfresh() {
    try {
      this.#shelf.remove(this.name);
    } catch {
      // There was no room for the mark of its removal.
      this.#unsaved.unshift(() => this.#empty);
    }
    this.#save();
  }

  #save() {
    try {
      if (this.#unsaved.length > 0 && !this.#read().trouble) {
        this.#shelf.write(this.name, JSON.stringify({ version: this.#version, data: this.data }));
        this.#unsaved = [];
      }
    } catch {
      // They stay in `#unsaved`.
    }
    stores.dispatchEvent(new CustomEvent("change", { detail: this }));
  }

  /** @returns {{data: T, trouble?: Trouble}} */
  #read() {
    try {
      const text = this.#shelf.read(this.name);
      if (text === null) return { data: this.#empty };
      const { version, data } = JSON.parse(text);
      if (version === this.#version && this.#isValid(data)) return { data };
      return { data: this.#empty, trouble: version > this.#version ? "newer" : "damaged" };
    } catch {
      return { data: this.#empty, trouble: "damaged" };
    }
  }
}
