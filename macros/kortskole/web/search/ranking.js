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
 *
 * @typedef {object} Read an entry, as terms
 * @property {Entry} entry
 * @property {string[]} title
 * @property {string[]} neighbours the title's terms, two by two
 * @property {Map<string, number>} strengths what each of its terms counts for
 *
 * @typedef {object} Asked a query, as terms
 * @property {Set<string>} terms
 * @property {string[]} games
 * @property {{term: string, wholes: string[]}[]} wanted the rest, with the compounds that have them
 * @property {string[]} telling those of the rest that some entry has, less the fillers
 * @property {string[]} order its terms, two by two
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
/** How far a game's rules go before its other pages, when nothing in particular is asked. */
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
    const words = this.#spelling.mended(wordsIn(query).slice(0, MOST_WORDS));
    const begun = language.gameBegun(words);
    const said = begun ? [begun] : language.terms(words);
    const asked = this.#asked(said);
    const hits = this.#entries.map((each) => ({
      entry: each.entry,
      score: this.#score(each, asked) * (each.entry.boost ?? 1),
    }));
    hits.sort((a, b) => b.score - a.score);
    const strong = hits.filter(({ score }) => score > hits[0].score * WEAKEST);
    return { terms: [...asked.games, ...asked.telling], hits: strong };
  }

  /**
   * @param {string[]} said
   * @returns {Asked}
   */
  #asked(said) {
    const terms = new Set([...said, ...this.language.implied(said)]);
    const wanted = [...terms]
      .filter((term) => !isGame(term))
      .map((term) => ({ term, wholes: this.#wholes(term) }));
    const telling = wanted
      .filter(({ term, wholes }) => this.#spreadOf(term) + wholes.length > 0)
      .map(({ term }) => term)
      .filter((term) => !this.language.isFiller(term));
    return { terms, games: said.filter(isGame), wanted, telling, order: this.#neighbours(said) };
  }

  /**
   * @param {Read} read
   * @param {Asked} asked
   */
  #score({ entry, title, neighbours, strengths }, { terms, games, wanted, telling, order }) {
    const fits = games.map((game) => {
      if (game === termOfGame(entry.game ?? "") || title.includes(game)) return 1;
      return entry.game ? OF_OTHER_GAME : OF_NO_GAME;
    });
    const fit = games.length > 0 ? sum(fits) / games.length : 1;
    const ofTitle =
      this.#weigh(title.filter((term) => terms.has(term))) / (this.#weigh(title) || 1);
    const standing = entry.isRuleBook && telling.length === 0 ? RULE_BOOK : 1;
    if (games.length > 0 && telling.length === 0) {
      const isPageOfGame = !entry.location.includes("#") && fits.includes(1);
      return isPageOfGame ? fit ** 2 * (standing + ofTitle) : 0;
    }
    const strength = (/** @type {string} */ term) => strengths.get(term) ?? 0;
    const found = wanted.flatMap(({ term, wholes }) => {
      const best = Math.max(strength(term), ...wholes.map((each) => AS_A_PART * strength(each)));
      return best > 0 ? [{ term, best }] : [];
    });
    // Fillers find something only if they are all that was typed.
    const isFiller = (/** @type {{term: string}} */ { term }) => this.language.isFiller(term);
    if (found.every(isFiller) && !wanted.every(isFiller)) return 0;
    const inOrder = order.filter((pair) => neighbours.includes(pair)).length;
    const likeness = 1 + FOR_WHOLE_TITLE * ofTitle + FOR_ORDER * inOrder;
    return (
      sum(found.map(({ term, best }) => best * this.#weigh([term]))) * likeness * fit * standing
    );
  }

  /**
   * @param {Entry} entry
   * @param {string[][]} fields the words of its title, its keywords and its text
   * @returns {Read}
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
