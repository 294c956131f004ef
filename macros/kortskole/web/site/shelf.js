// One site's part of a storage that all the sites of an origin share.

const PREFIX = "kortskole.";
const FIRST = `${PREFIX}first-site`;

/**
 * The first site to write has the plain keys, and any other adds `@` and its path to them.
 * What was there before is copied to `@before`, which the others read until they write their own.
 */
export class Shelf {
  #storage;
  #site;

  /**
   * @param {Storage} storage
   * @param {string} site the path of its root
   */
  constructor(storage, site = new URL("../../../", import.meta.url).pathname) {
    this.#storage = storage;
    this.#site = site;
  }

  /** Whether storage is blocked, and this is the stand-in from `first.js`. */
  get forgets() {
    return "forgets" in this.#storage;
  }

  /** @param {string} name */
  read(name) {
    const key = this.#keyOf(name);
    const text = this.#storage.getItem(key);
    if (key === PREFIX + name) return text;
    // An empty text marks what has been removed.
    return (text ?? this.#storage.getItem(`${PREFIX}${name}@before`)) || null;
  }

  /**
   * Throws if there is no room.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.#claim();
    this.#storage.setItem(this.#keyOf(name), text);
  }

  /** @param {string} name */
  remove(name) {
    this.#claim();
    const key = this.#keyOf(name);
    if (key === PREFIX + name) this.#storage.removeItem(key);
    else if (this.read(name) !== null) this.#storage.setItem(key, "");
  }

  /** @param {string} name */
  #keyOf(name) {
    const own = `${PREFIX}${name}@${this.#site}`;
    const isGuest = this.#first() !== this.#site || this.#storage.getItem(own) !== null;
    return isGuest ? own : PREFIX + name;
  }

  /** @returns {string} this site, unless another is known to have come first */
  #first() {
    try {
      return JSON.parse(this.#storage.getItem(FIRST) ?? "").data ?? this.#site;
    } catch {
      return this.#site;
    }
  }

  #claim() {
    const storage = this.#storage;
    if (storage.getItem(FIRST) !== null) return;
    const isRecord = (/** @type {string} */ key) =>
      key.startsWith(PREFIX) && !key.includes("@") && storage.getItem(key)?.startsWith("{");
    const keys = Object.keys(storage).filter(isRecord);
    try {
      for (const key of keys) storage.setItem(`${key}@before`, storage.getItem(key) ?? "");
      storage.setItem(FIRST, JSON.stringify({ version: 1, data: this.#site }));
    } catch {
      // With no room for the copies, the sites share the plain keys until there is.
      for (const key of keys) storage.removeItem(`${key}@before`);
    }
  }
}
