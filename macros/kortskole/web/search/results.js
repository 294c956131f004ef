// Hits, in the form that the theme lists. They quote only the pages, and never the query.

import { escaped, tag } from "../html.js";
import { plain, Ranking } from "./ranking.js";
import { folded, WORD } from "./words.js";

/** @import { Entry, Hit, Index } from "./ranking.js" */

/**
 * The theme takes a list of these for each page: its sections, and the page itself.
 * @typedef {{location: string, title: string, text: string, score: number, terms: {}}} Item
 */

const LONGEST_TEASER = 200;
const MOST_SECTIONS = 4;
const QUOTED_TITLES = 3;
/** The share of a query's words that another language must have, to be pointed to. */
const MOSTLY = 0.6;

export class Search {
  #index;
  #root;
  #ranking;
  /** The other languages' rankings, by their home. @type {Map<string, Promise<Ranking | void>>} */
  #others = new Map();

  /**
   * @param {Index} index
   * @param {URL} root the site's
   */
  constructor(index, root) {
    this.#index = index;
    this.#root = root;
    this.#ranking = new Ranking(index);
  }

  /**
   * @param {string} query
   * @returns {Item[][]}
   */
  results(query) {
    const { terms, hits } = this.#ranking.find(query);
    return [...byPage(hits)].flatMap(([address, found]) => {
      const page = this.#index.docs.find(({ location }) => location === address);
      if (!page) return [];
      const shown = found.slice(0, MOST_SECTIONS);
      if (!shown.some(({ entry }) => entry === page)) shown.push({ entry: page, score: 0 });
      return [shown.map(({ entry, score }) => this.#item(entry, score, terms))];
    });
  }

  /**
   * A link to the same search in each language that has more of the query's words than this one.
   * @param {string} query
   * @returns {Promise<Item[][]>}
   */
  async pointers(query) {
    const here = this.#ranking.understands(query);
    if (here === 1) return [];
    const pointers = this.#index.config.others.map(async ({ home, language, pointer }) => {
      const ranking = await this.#rankingAt(home);
      const there = ranking?.understands(query) ?? 0;
      const hits = ranking && there > here && there >= MOSTLY ? ranking.find(query).hits : [];
      if (hits.length === 0) return [];
      const titles = hits.slice(0, QUOTED_TITLES).map(({ entry }) => plain(entry.title));
      const item = {
        location: new URL(`./${home}?${new URLSearchParams({ q: query })}`, this.#root).href,
        title: tag("span", { lang: language }, escaped(pointer)),
        text: tag("p", { lang: language }, escaped([...new Set(titles)].join(" · "))),
        // Enter opens the hit with the highest score.
        score: Number.MAX_SAFE_INTEGER,
        terms: {},
      };
      return [[item]];
    });
    return (await Promise.all(pointers)).flat();
  }

  /** @param {string} home */
  #rankingAt(home) {
    const ranking =
      this.#others.get(home) ??
      fetch(new URL(`./${home}search/index.json`, this.#root))
        .then(async (response) => new Ranking(await response.json()))
        // An offline copy has one language. The network may be back for the next query.
        .catch(() => void this.#others.delete(home));
    this.#others.set(home, ranking);
    return ranking;
  }

  /**
   * @param {Entry} entry
   * @param {number} score
   * @param {string[]} terms
   */
  #item({ location, title, text }, score, terms) {
    const isWanted = (/** @type {string} */ word) =>
      terms.includes(this.#ranking.language.termOf(folded(word)));
    const teaser = marked(teaserOf(plain(text), isWanted), isWanted);
    return {
      location,
      title: marked(plain(title), isWanted),
      text: teaser && tag("p", {}, teaser),
      score,
      terms: {},
    };
  }
}

/** @param {Hit[]} hits */
function byPage(hits) {
  /** @type {Map<string, Hit[]>} */
  const pages = new Map();
  for (const hit of hits) {
    const [address] = hit.entry.location.split("#");
    pages.set(address, [...(pages.get(address) ?? []), hit]);
  }
  return pages;
}

/**
 * From the start, unless the first sentence with a wanted word would then be out of sight.
 * @param {string} text
 * @param {(word: string) => boolean} isWanted
 */
function teaserOf(text, isWanted) {
  const first = [...text.matchAll(WORD)].find(([word]) => isWanted(word))?.index ?? 0;
  const lead = text.slice(Math.max(0, first - LONGEST_TEASER / 2), first);
  const rest =
    first < LONGEST_TEASER * 0.75
      ? text
      : `… ${lead.replace(/^.*[.!?] |^\S*\s/, "")}${text.slice(first)}`;
  if (rest.length <= LONGEST_TEASER) return rest;
  return `${rest.slice(0, LONGEST_TEASER).replace(/\s\S*$/, "")} …`;
}

/**
 * @param {string} text
 * @param {(word: string) => boolean} isWanted
 */
function marked(text, isWanted) {
  // Every other part is a word.
  const parts = text.split(new RegExp(`(${WORD.source})`, "u"));
  return parts
    .map((part, at) => (at % 2 && isWanted(part) ? tag("mark", {}, escaped(part)) : escaped(part)))
    .join("");
}
