// What the reader has told so far, for one question. Values are text, as in the page's address.

import { rankOf, typedWords } from "./cards.js";

/**
 * An input as its game declares it: cards if it has `most`, or else a choice.
 * @typedef {object} Input
 * @property {string} name
 * @property {Record<string, string[]>} unless
 * @property {Record<string, string[]>} [when]
 * @property {Record<string, Record<string, string[]>>} [house] conditions, by setting
 * @property {boolean} [has_suits]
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
  /** The rank of a card whose suit is yet to be tapped. */
  pending = "";

  /**
   * @param {Input[]} inputs
   * @param {string[]} deck each card that may be told of, once
   * @param {string[]} [settings] the house rules in force, such as `see_through:3`
   */
  constructor(inputs, deck, settings = []) {
    this.inputs = inputs;
    this.deck = deck;
    this.settings = settings;
    this.active = inputs[0];
  }

  /**
   * Other house rules may ask for more, or for less.
   * @param {string[]} deck
   * @param {string[]} settings
   */
  follow(deck, settings) {
    this.deck = deck;
    this.settings = settings;
    if (this.active && !this.asked.includes(this.active)) this.active = this.asked[0];
    this.#advance();
  }

  /** The inputs that matter, given the others. */
  get asked() {
    const told = new Map(this.inputs.map((input) => [input.name, this.value(input)]));
    const has = (/** @type {[string, string[]]} */ [name, values]) => {
      const text = told.get(name) ?? "";
      return values.includes(text) || values.includes(rankOf(text));
    };
    const meets = (/** @type {Record<string, string[]>} */ condition) =>
      Object.entries(condition).every(has);
    return this.inputs.filter(({ name, unless, when = {}, house = {} }) => {
      const ways = Object.entries(house);
      const isInForce =
        ways.length === 0 || ways.some(([word, way]) => this.settings.includes(word) && meets(way));
      const isAsked = isInForce && meets(when) && !Object.entries(unless).some(has);
      if (!isAsked) told.delete(name);
      return isAsked;
    });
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

  /** Its cards, or its ranks. @param {Input} input */
  cards(input) {
    const value = this.value(input);
    return input.options || !value || value === EMPTY ? [] : value.split(",");
  }

  /** @param {string} rank */
  cardsOf(rank) {
    return this.deck.filter((card) => rankOf(card) === rank);
  }

  /** @param {string} name */
  select(name) {
    this.pending = "";
    this.active = this.asked.find((input) => input.name === name) ?? this.active;
  }

  /** A suit is asked for only if there is a choice of them. @param {string} rank */
  addRank(rank) {
    const cards = this.active?.has_suits ? this.cardsOf(rank) : [rank];
    if (cards.length === 1) return this.addCard(cards[0]);
    this.#keepRoomAnd([]);
    this.pending = rank;
  }

  /** @param {string} card or a rank, where suits are not asked for */
  addCard(card) {
    this.pending = "";
    if (this.#keepRoomAnd([card])) this.#advance();
  }

  removeCard() {
    if (this.active)
      this.#values.set(this.active.name, this.cards(this.active).slice(0, -1).join());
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
   */
  restore(name, text) {
    const input = this.inputs.find((each) => each.name === name);
    if (!input) return false;
    const words = typedWords(text);
    const spellings = [text.trim().toUpperCase(), words.join()];
    const options = input.options ?? (input.may_be_empty ? [EMPTY] : []);
    const option = options.find((each) => spellings.includes(each.toUpperCase()));
    const known = input.has_suits ? this.deck : this.deck.map(rankOf);
    if (option) this.#values.set(name, option);
    else if (words.length <= (input.most ?? 0) && words.every((word) => known.includes(word))) {
      this.#values.set(name, words.join());
    } else return false;
    this.active = this.asked.findLast((each) => !each.default) ?? input;
    this.#advance();
    return true;
  }

  /**
   * Where there is no room for another card, the last gives way.
   * @param {string[]} added
   * @returns {boolean} whether the active input is now full
   */
  #keepRoomAnd(added) {
    if (!this.active?.most) return false;
    const cards = [...this.cards(this.active).slice(0, this.active.most - 1), ...added];
    this.#values.set(this.active.name, cards.join());
    return cards.length === this.active.most;
  }

  #advance() {
    this.active = this.asked.find((input) => !this.#isFilled(input)) ?? this.active;
  }

  /** @param {Input} input */
  #isFilled(input) {
    const value = this.value(input);
    if (input.options) return Boolean(value);
    return value === EMPTY || this.cards(input).length >= (input.least ?? 1);
  }

  /** @param {string} name */
  #text(name) {
    return this.#values.get(name) ?? "";
  }
}
