/** The middle of an ace or a number card. */

import { GOLD } from "./palette.js";
import { SUITS } from "./suits.js";
import { disc, group, line, place, shape, use } from "./svg.js";

/** @typedef {import("./suits.js").Suit} Suit */

/** Right of the card's middle, clear of the 32-unit strip that shows when cards are fanned. */
export const AXIS = 57;

/**
 * A pip on the axis, upside down in the lower half.
 * @param {string} id
 * @param {number} y
 * @param {number} [scale]
 */
function at(id, y, scale = 1) {
  return place(id, AXIS, y, y > 70 ? -scale : scale);
}

/**
 * The traditional arrangements, from parts that each suit defines once.
 * @type {Record<string, (suit: Suit) => string>}
 */
const LAYOUTS = {
  2: (s) => at(s, 32, 1.4) + at(s, 108, 1.4),
  3: (s) => LAYOUTS[2](s) + at(s, 70, 1.4),
  4: (s) => use(`four${s}`),
  5: (s) => use(`four${s}`) + at(`p${s}`, 70),
  6: (s) => use(`six${s}`),
  7: (s) => use(`six${s}`) + at(`p${s}`, 48),
  8: (s) => LAYOUTS[7](s) + at(`p${s}`, 92),
  9: (s) => use(`rows${s}`) + at(`p${s}`, 70),
  10: (s) => use(`rows${s}`) + at(`p${s}`, 35) + at(`p${s}`, 105),
  A: (s) => at("scrolls", 70) + at(`ace${s}`, 70),
};

/**
 * @param {string} rank 2 to 10, or A
 * @param {Suit} suit
 */
export function pips(rank, suit) {
  return LAYOUTS[rank](suit);
}

/** @param {Suit} suit */
function suitParts(suit) {
  const pip = `p${suit}`;
  const pair = `pair${suit}`;
  return [
    // Smaller than the index's suit, so that a child who counts pips leaves that one out.
    group(pip, use(suit, "scale(.85)")),
    group(pair, place(pip, -13, 0), place(pip, 13, 0)),
    group(`four${suit}`, at(pair, 26), at(pair, 114)),
    group(`six${suit}`, use(`four${suit}`), at(pair, 70)),
    group(`rows${suit}`, ...[18, 52, 88, 122].map((y) => at(pair, y))),
    group(`ace${suit}`, use(suit, "scale(2.3)"), use("star")),
  ].join("");
}

/** Defines the parts that `pips` refers to. */
export function pipDefs() {
  return [
    ...SUITS.map(suitParts),
    group("star", shape("M0-10Q1.5-1.5 8 0Q1.5 1.5 0 10Q-1.5 1.5-8 0Q-1.5-1.5 0-10", GOLD)),
    group(
      "curl",
      line("M0-32C3-42 16-43 16-36C16-31 9-31 10-36", GOLD, 2),
      shape(`M0-37Q6-45 0-53z${disc(21, -32, 1.6)}`, GOLD),
    ),
    group("crest", use("curl"), use("curl", "scale(-1 1)")),
    group("scrolls", use("crest"), use("crest", "scale(-1)")),
  ].join("");
}
