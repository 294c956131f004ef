// What the reader has told so far, for one question. Values are text, as in the page's address.

/**
 * An input as its game declares it: cards if it has `most`, or else a choice.
 * @typedef {object} Input
 * @property {string} name
 * @property {Record<string, string[]>} unless
 * @property {number} [least]
 * @property {number} [most]
 * @property {boolean} [may_be_empty]
 * @property {string[]} [options]
 * @property {string | null} [default]
 */

export const EMPTY = "none";

export class Form {
  /** @type {Map<string, string>} */
  #values = new Map();
  /** The input that the next tap fills. @type {Input | undefined} */
  active;

  /** @param {Input[]} inputs */
  constructor(inputs) {
    this.inputs = inputs;
    this.active = inputs[0];
  }

  /** The inputs that matter, given the others. */
  get asked() {
    return this.inputs.filter(({ unless }) =>
      Object.entries(unless).every(([name, values]) => !values.includes(this.#text(name))),
    );
  }

  get isComplete() {
    return this.asked.every((input) => this.#isFilled(input));
  }

  /** All that the reader has chosen, by name. */
  get given() {
    const told = this.asked.filter(({ name }) => this.#text(name));
    return Object.fromEntries(told.map(({ name }) => [name, this.#text(name)]));
  }

  /** @param {Input} input */
  value(input) {
    return this.#text(input.name) || input.default || "";
  }

  /** @param {Input} input */
  ranks(input) {
    const value = this.value(input);
    return input.options || !value || value === EMPTY ? [] : value.split(",");
  }

  /** @param {string} name */
  select(name) {
    this.active = this.asked.find((input) => input.name === name) ?? this.active;
  }

  /** Where there is no room for another card, it replaces the last. @param {string} rank */
  addRank(rank) {
    if (!this.active?.most) return;
    const ranks = [...this.ranks(this.active).slice(0, this.active.most - 1), rank];
    this.#values.set(this.active.name, ranks.join(","));
    if (ranks.length === this.active.most) this.#advance();
  }

  removeRank() {
    if (this.active)
      this.#values.set(this.active.name, this.ranks(this.active).slice(0, -1).join());
  }

  /** @param {string} option */
  choose(option) {
    if (this.active) this.#values.set(this.active.name, option);
    this.#advance();
  }

  /**
   * Take a value from an address, if it is one that taps could have given.
   * @param {string} name
   * @param {string} text
   * @param {string[]} allRanks
   */
  restore(name, text, allRanks) {
    const input = this.inputs.find((each) => each.name === name);
    if (!input) return false;
    const word = text.trim().toLowerCase();
    const ranks = word.toUpperCase().split(/[\s,]+/);
    if (input.options?.includes(word) || (input.may_be_empty && word === EMPTY)) {
      this.#values.set(name, word);
    } else if (ranks.length <= (input.most ?? 0) && ranks.every((r) => allRanks.includes(r))) {
      this.#values.set(name, ranks.join(","));
    } else return false;
    this.active = this.asked.findLast((each) => !each.default) ?? input;
    this.#advance();
    return true;
  }

  #advance() {
    this.active = this.asked.find((input) => !this.#isFilled(input)) ?? this.active;
  }

  /** @param {Input} input */
  #isFilled(input) {
    const value = this.value(input);
    if (input.options) return Boolean(value);
    return value === EMPTY || this.ranks(input).length >= (input.least ?? 1);
  }

  /** @param {string} name */
  #text(name) {
    return this.#values.get(name) ?? "";
  }
}
