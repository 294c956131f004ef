// A versioned record in the browser's storage.

/**
 * What cannot be read, because it is damaged or from a newer version, is never overwritten.
 * Changes then last only as long as the page, as they do when storage is blocked or full.
 * @template T
 */
export class Store {
  #key;
  #version;
  #empty;
  #isValid;
  /** @type {T | undefined} */
  #unsaved;

  /**
   * @param {string} name
   * @param {number} version
   * @param {T} empty
   * @param {(data: any) => boolean} isValid
   */
  constructor(name, version, empty, isValid) {
    this.#key = `kortskole.${name}`;
    this.#version = version;
    this.#empty = empty;
    this.#isValid = isValid;
  }

  /** Read afresh each time, since another tab may have written. */
  get data() {
    return this.#unsaved ?? this.#read() ?? this.#empty;
  }

  set data(data) {
    this.#unsaved = data;
    if (!this.#read()) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data }));
      this.#unsaved = undefined;
    } catch {
      // It stays in `#unsaved`.
    }
  }

  /** Whether changes will outlast the page. */
  get keeps() {
    return !this.#unsaved && Boolean(this.#read()) && !("forgets" in localStorage);
  }

  /** Only at the reader's own request: this removes what cannot be read, too. */
  clear() {
    this.#unsaved = undefined;
    localStorage.removeItem(this.#key);
  }

  /** @returns {T | undefined} */
  #read() {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return this.#empty;
      const { version, data } = JSON.parse(text);
      return version === this.#version && this.#isValid(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }
}
