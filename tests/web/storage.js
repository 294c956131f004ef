/** A stand-in for `localStorage`, whose items are its own properties as in a browser. */
export class FakeStorage {
  #isFull = false;

  constructor(items = {}) {
    Object.assign(this, items);
  }

  fill(isFull = true) {
    this.#isFull = isFull;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    if (this.#isFull) throw new DOMException("No room.", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export const record = (data, version = 1) => JSON.stringify({ version, data });
