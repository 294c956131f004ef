// Which pages and sections answer a query best. A site has a few hundred, so each is simply scored.

import { Spelling } from "./spelling.js";
import { isGame, Language, termOfGame, wordsIn } from "./words.js";

/** @import { Words } from "./words.js" */

/**
 * A page, or a section of one, as `host/search_index.py` writes it.
 * @typedef {object} Entry
 * @property {string} location
 * @property {string} title HTML
 * @property {string} text HTML
 * @property {string} [keywords] never shown
 * @property {string} [game]
 * @property {boolean} [isRuleBook] whether it is its game's first page
 * @property {number} [boost] from the page's front matter
 *
 * @typedef {{home: string, language: string, pointer: string}} OtherLanguage
 * @typedef {{words: Words, games: Record<string, string[]>, others: OtherLanguage[]}} Config
 * @typedef {{config: Config, docs: Entry[]}} Index
 * @typedef {{entry: Entry, score: number}} Hit
 */

/** What a term counts for, by where it is, against 1 in the title. */
const IN_KEYWORDS = 0.85;
const IN_TEXT = 0.6;
/** For a term that is only part of a compound, as "bunke" is of "trekkbunke". */
const AS_A_PART = 0.4;
const SHORTEST_PART = 4;
const FILLER_WEIGHT = 0.25;
/** What is added for a title that says little else, and for one with the words in this order. */
const FOR_WHOLE_TITLE = 0.5;
const FOR_ORDER = 0.2;
/** What is left of a score when the query names a game and the entry is of another, or of none. */
const OF_OTHER_GAME = 0.15;
const OF_NO_GAME = 0.5;
/** How far a game's rules go before its other pages, when the query is just its name. */
const RULE_BOOK = 2;
/** A text of this many terms is of a usual length. */
const USUAL_LENGTH = 40;
/** Hits that score less than this share of the best are left out. */
const WEAKEST = 0.15;
const MOST_WORDS = 24;

/** @param {string} html in which the theme has escaped only these three marks */
export function plain(html) {
  return html
    .replace(/<\/?(p|li|ol|ul|pre)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&")
    .replace(/\s+/g, " ")
    .trim();
}

export class Ranking {
  #entries;
  #spelling;
  /** In how many entries each term is. @type {Map<string, number>} */
  #spread = new Map();

  /** @param {Index} index */
  constructor({ config, docs }) {
    this.language = new Language(config.words, config.games);
    const fields = docs.map(({ title, keywords = "", text }) =>
      [plain(title), keywords, plain(text)].map(wordsIn),
    );
    this.#spelling = new Spelling(this.language, fields.flat(2));
    this.#entries = docs.map((entry, at) => this.#read(entry, fields[at]));
    for (const { strengths } of this.#entries) {
      for (const term of strengths.keys()) this.#spread.set(term, this.#spreadOf(term) + 1);
    }
  }

  /**
   * The share of a query's words that are this language's.
   * @param {string} query
   */
  understands(query) {
    const words = wordsIn(query).slice(0, MOST_WORDS);
    return words.length > 0 ? this.#spelling.countKnown(words) / words.length : 1;
  }

  /**
   * @param {string} query
   * @returns {{terms: string[], hits: Hit[]}} the terms that matter, and the best hits first
   */
  find(query) {
    const { language } = this;
    const said = language.terms(this.#spelling.mended(wordsIn(query).slice(0, MOST_WORDS)));
    const games = said.filter(isGame);
    const asked = [...new Set([...said, ...language.implied(said)])].filter(
      (term) => !isGame(term),
    );
    const wanted = asked.map((term) => ({ term, wholes: this.#wholes(term) }));
    const telling = wanted
      .filter(({ term, wholes }) => this.#spreadOf(term) + wholes.length > 0)
      .map(({ term }) => term)
      .filter((term) => !language.isFiller(term));
    const order = this.#neighbours(said);
    const isJustGames = games.length > 0 && telling.length === 0;
    // Fillers alone find something only if they are all that was typed.
    const needed = asked.every((term) => language.isFiller(term)) ? asked : telling;

    const hits = this.#entries.map(({ entry, title, neighbours, strengths }) => {
      const isOfGame = (/** @type {string} */ game) => game === termOfGame(entry.game ?? "");
      const fit = (/** @type {string} */ game) =>
        isOfGame(game) || title.includes(game) ? 1 : entry.game ? OF_OTHER_GAME : OF_NO_GAME;
      const fits = games.map(fit);
      const share = games.length > 0 ? sum(fits) / games.length : 1;
      const boost = entry.boost ?? 1;
      const named = this.#weigh(
        title.filter((term) => said.includes(term) || asked.includes(term)),
      );
      const ofTitle = named / (this.#weigh(title) || 1);
      if (isJustGames) {
        const isAbout = !entry.location.includes("#") && fits.includes(1);
        const rank = entry.isRuleBook ? RULE_BOOK : 1;
        return { entry, score: isAbout ? share ** 2 * boost * (rank + ofTitle) : 0 };
      }
      const strength = (/** @type {string} */ term) => strengths.get(term) ?? 0;
      let [score, isFound] = [0, false];
      for (const { term, wholes } of wanted) {
        const best = Math.max(strength(term), ...wholes.map((each) => AS_A_PART * strength(each)));
        score += best * this.#weigh([term]);
        isFound ||= best > 0 && needed.includes(term);
      }
      const inOrder = order.filter((pair) => neighbours.includes(pair)).length;
      score *= 1 + FOR_WHOLE_TITLE * ofTitle + FOR_ORDER * inOrder;
      return { entry, score: isFound ? score * share * boost : 0 };
    });
    hits.sort((a, b) => b.score - a.score);
    const strong = hits.filter(({ score }) => score > hits[0].score * WEAKEST);
    return { terms: [...games, ...telling], hits: strong };
  }

  /**
   * @param {Entry} entry
   * @param {string[][]} fields the words of its title, its keywords and its text
   */
  #read(entry, fields) {
    const [title, keywords, text] = fields.map((words) => this.language.terms(words));
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const term of text) counts.set(term, (counts.get(term) ?? 0) + 1);
    // As in BM25: each repeat adds less, and a long text needs more of them.
    const damping = 0.5 + (0.5 * text.length) / USUAL_LENGTH;
    const strengths = new Map(
      [...counts].map(([term, count]) => [term, (IN_TEXT * count) / (count + damping)]),
    );
    for (const term of keywords) strengths.set(term, IN_KEYWORDS);
    const inTitle = [...new Set([...title, ...this.language.implied(title)])];
    for (const term of inTitle) strengths.set(term, 1);
    return { entry, title: inTitle, neighbours: this.#neighbours(title), strengths };
  }

  /** @param {string[]} terms */
  #neighbours(terms) {
    const telling = terms.filter((term) => !this.language.isFiller(term) && !isGame(term));
    return telling.slice(1).map((term, at) => `${telling[at]}+${term}`);
  }

  /**
   * The longer terms that begin or end with this one.
   * @param {string} term
   */
  #wholes(term) {
    if (term.length < SHORTEST_PART || this.language.isFiller(term)) return [];
    return [...this.#spread.keys()].filter(
      (each) =>
        each !== term && !/[@ ]/.test(each) && (each.startsWith(term) || each.endsWith(term)),
    );
  }

  /**
   * The rarer a term is, the more it tells.
   * @param {string[]} terms
   */
  #weigh(terms) {
    const weight = (/** @type {string} */ term) =>
      this.language.isFiller(term) || isGame(term)
        ? FILLER_WEIGHT
        : Math.log(1 + this.#entries.length / (1 + this.#spreadOf(term)));
    return sum(terms.map(weight));
  }

  /** @param {string} term */
  #spreadOf(term) {
    return this.#spread.get(term) ?? 0;
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
