// From a text to the terms that are searched. Pages and queries go the same way, so they meet.

/**
 * A language's words, from the `search` texts in its `site.yml`.
 * @typedef {object} Words
 * @property {string[]} endings
 * @property {string[]} fillers
 * @property {string[][]} ranks
 * @property {string[]} same
 * @property {string[][]} synonyms
 */

/** Two ranks are named together, as in "an ace on a king". No word has this mark, or a game's. */
const PAIR = "#pair";
const GAME = "@";
/** In a phrase of two words, it stands for any rank or number. */
const ANY = "*";
const SHORTEST_STEM = 3;
const LONGEST_PHRASE = 5;
/** With an apostrophe, as in "can't", or a digit's ending, as in "10-er". */
export const WORD = /\d+-\p{L}{1,4}(?!\p{L})|[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** @type {Record<string, string>} */
const PLAIN = { æ: "a", ø: "o", œ: "o", ð: "d", þ: "th", ß: "s", ł: "l" };

/**
 * One spelling for all ways to type a word: "hånd", "hand" and "haand". Doubled letters go too,
 * since children often miss them.
 * @param {string} word
 */
export function folded(word) {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’-]/g, "")
    .replace(/[æøœðþßł]/g, (letter) => PLAIN[letter])
    .replace(/([ao])e/g, "$1")
    .replace(/(\p{L})\1+/gu, "$1");
}

/** @param {string} text */
export function wordsIn(text) {
  return (text.match(WORD) ?? []).flatMap(parted).map(folded).filter(Boolean);
}

/** @param {string} run letters with no space, which in some scripts is a whole sentence */
function parted(run) {
  if (!UNSPACED.test(run)) return [run];
  if (!Intl.Segmenter) return [...run];
  return [...new Intl.Segmenter().segment(run)].map(({ segment }) => segment);
}

/** @param {string} game */
export function termOfGame(game) {
  return GAME + game;
}

/** @param {string} term */
export function isGame(term) {
  return term.startsWith(GAME);
}

export class Language {
  #endings;
  #fillers;
  #ranks;
  #same;
  /** Terms, by the stem of a word that means them. @type {Map<string, string>} */
  #meanings = new Map();
  /** Terms, by a word whose stem is a filler's, as "spillere" has. @type {Map<string, string>} */
  #exceptions = new Map();
  /** Terms, by the terms of a phrase's words. @type {Map<string, string>} */
  #phrases = new Map();
  /** Games' terms, by the stems of a name. @type {Map<string, string>} */
  #names = new Map();
  /** The words that mean something here, whether or not a page has them. @type {string[]} */
  listed;
  /** Those of them that are in games' names. @type {string[]} */
  named = [];

  /**
   * @param {Words} words
   * @param {Record<string, string[]>} games each one's names
   */
  constructor({ endings, fillers, ranks, same, synonyms }, games) {
    this.#endings = endings.map(folded).sort((a, b) => b.length - a.length);
    const read = (/** @type {string} */ phrase) =>
      phrase.split(" ").flatMap((word) => (word === ANY ? ANY : wordsIn(word)));
    const groups = [...ranks, same, ...synonyms].map((group) => group.map(read));
    const termOf = (/** @type {string[][]} */ [first = []]) => this.#stems(first).join(" ");
    this.#fillers = new Set(this.#stems(fillers.flatMap(wordsIn)));
    for (const group of groups) {
      for (const [word] of group.filter((each) => each.length === 1)) {
        if (this.isFiller(this.stem(word))) this.#exceptions.set(word, termOf(group));
        else this.#meanings.set(this.stem(word), termOf(group));
      }
    }
    for (const group of groups) {
      for (const phrase of group.filter((each) => each.length > 1)) {
        this.#phrases.set(phrase.map((word) => this.termOf(word)).join(" "), termOf(group));
      }
    }
    for (const [game, names] of Object.entries(games)) {
      for (const name of names.map(wordsIn)) {
        const asOneWord = folded(name.join(""));
        this.#names.set(this.#stems(name).join(" "), termOfGame(game));
        this.#names.set(this.stem(asOneWord), termOfGame(game));
        this.named.push(...name, asOneWord);
      }
    }
    this.#ranks = new Set(groups.slice(0, ranks.length).map(termOf));
    this.#same = termOf(groups[ranks.length]);
    this.listed = [...groups.flat(2), ...fillers.flatMap(wordsIn), ...this.named];
  }

  /** @param {string} word folded */
  stem(word) {
    const number = /^\d+/.exec(word);
    if (number) return number[0];
    const ending = this.#endings.find(
      (each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM,
    );
    return ending ? word.slice(0, -ending.length) : word;
  }

  /** @param {string} word folded */
  termOf(word) {
    const stem = this.stem(word);
    return this.#exceptions.get(word) ?? this.#names.get(stem) ?? this.#meanings.get(stem) ?? stem;
  }

  /** @param {string} term */
  isFiller(term) {
    return this.#fillers.has(term);
  }

  /**
   * In order. A game's name, and a phrase that has a synonym, is one term.
   * @param {string[]} words folded
   */
  terms(words) {
    const [stems, single] = [this.#stems(words), words.map((word) => this.termOf(word))];
    const terms = [];
    for (let at = 0, length; at < words.length; at += length) {
      let phrase;
      for (length = Math.min(LONGEST_PHRASE, words.length - at); length > 1; length -= 1) {
        phrase =
          this.#names.get(stems.slice(at, at + length).join(" ")) ??
          this.#phrases.get(single.slice(at, at + length).join(" "));
        if (phrase) break;
      }
      if (!phrase && this.isFiller(single[at + 1]) && !this.#ranks.has(single[at])) {
        // A small word may stand inside a verb, as in "pick it up".
        phrase = this.#phrases.get(`${single[at]} ${single[at + 2]}`);
        if (phrase) length = 3;
      }
      terms.push(phrase ?? this.#counting(single[at], single[at + 1]) ?? single[at]);
    }
    return terms;
  }

  /**
   * The game whose name begins with these words, unless they mean something by themselves.
   * @param {string[]} words folded
   */
  gameBegun(words) {
    const stems = this.#stems(words);
    if (stems.some((stem) => this.#meanings.has(stem) || this.isFiller(stem))) return;
    return [...this.#names].find(([name]) => name.startsWith(`${stems.join(" ")} `))?.[1];
  }

  /**
   * What two ranks in a row stand for, so that "queen on queen" finds "jack on jack".
   * @param {string[]} terms
   */
  implied(terms) {
    const said = terms.filter((term) => !this.isFiller(term));
    return said.flatMap((term, at) => {
      if (!this.#ranks.has(term) || !this.#ranks.has(said[at + 1])) return [];
      return term === said[at + 1] ? [PAIR, this.#same] : [PAIR];
    });
  }

  /**
   * What a number means when it counts something, as in "three fives" and "seven people".
   * @param {string} term
   * @param {string} next
   */
  #counting(term, next) {
    if (!this.#ranks.has(term)) return;
    return this.#phrases.get(this.#ranks.has(next) ? `${term} ${ANY}` : `${ANY} ${next}`);
  }

  /** @param {string[]} words */
  #stems(words) {
    return words.map((word) => this.stem(word));
  }
}
