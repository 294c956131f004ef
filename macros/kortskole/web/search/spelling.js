// What was meant by a word that the site does not have: a half-typed word, a slip or a compound.

import { folded } from "./words.js";

/** @import { Language } from "./words.js" */

/** The fewest letters that a word needs for one slip to be mended, and for two. */
const SLIPS_FROM = [4, 8];
const SHORTEST_PART = 3;

export class Spelling {
  #language;
  /** Games' names first, and then the commonest. */
  #words;
  #stems;

  /**
   * @param {Language} language
   * @param {string[]} used every word of the pages, folded, as often as it is used
   */
  constructor(language, used) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const word of [...used, ...language.listed]) counts.set(word, (counts.get(word) ?? 0) + 1);
    const common = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
    this.#language = language;
    this.#words = [...new Set([...language.named, ...common])];
    this.#stems = new Set(common.map((word) => language.stem(word)));
  }

  /**
   * How many of the words are this language's. The last may be half typed.
   * @param {string[]} words
   */
  countKnown(words) {
    const isBegun = (/** @type {number} */ at) =>
      at === words.length - 1 && this.#completed(words[at]);
    return words.filter((word, at) => this.#knows(word) || isBegun(at)).length;
  }

  /** @param {string[]} words folded */
  mended(words) {
    const mended = [];
    for (let at = 0; at < words.length; at += 1) {
      const [word, next = ""] = words.slice(at);
      const joined = folded(word + next);
      // A compound that was typed as two words.
      if (Math.min(word.length, next.length) > SHORTEST_PART && this.#knows(joined)) {
        mended.push(joined);
        at += 1;
      } else mended.push(...this.#meant(word, !next));
    }
    return mended;
  }

  /**
   * @param {string} word
   * @param {boolean} isLast
   */
  #meant(word, isLast) {
    if (this.#knows(word) || /^\d/.test(word)) return [word];
    const completed = (isLast || word.length > SHORTEST_PART) && this.#completed(word);
    const whole = completed || this.#nearest(word, 1);
    return whole ? [whole] : (this.#parts(word) ?? [this.#nearest(word, 2) ?? word]);
  }

  /** @param {string} word */
  #knows(word) {
    return this.#stems.has(this.#language.stem(word));
  }

  /** @param {string} start */
  #completed(start) {
    return this.#words.find((word) => word.startsWith(start));
  }

  /**
   * @param {string} word
   * @param {number} slips
   */
  #nearest(word, slips) {
    if (word.length < SLIPS_FROM[slips - 1]) return;
    const near = this.#words.filter((each) => isWithin(word, each, slips));
    return near.find((each) => each[0] === word[0]) ?? near[0];
  }

  /** @param {string} word */
  #parts(word) {
    for (let at = word.length - SHORTEST_PART; at >= SHORTEST_PART; at -= 1) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (parts.every((part) => this.#knows(part))) return parts;
    }
  }
}

/**
 * A slip is a letter too many, too few, wrong, or swapped with the next.
 * @param {string} a
 * @param {string} b
 * @param {number} slips
 * @returns {boolean}
 */
function isWithin(a, b, slips) {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const rest = (/** @type {number} */ ofA, /** @type {number} */ ofB) =>
    isWithin(a.slice(at + ofA), b.slice(at + ofB), slips - 1);
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (isSwapped && rest(2, 2));
}
