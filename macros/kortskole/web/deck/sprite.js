/**
 * Puts the deck together as one SVG sprite, to be inlined once in each page. No symbol has a `use`
 * inside it: a browser copies what each one names, even where nothing is displayed.
 */

import { backPanel } from "./back.js";
import { court, isCourt } from "./courts.js";
import { jokerFace, smallJokerFace } from "./joker.js";
import { BLUE, EDGE, PAPER } from "./palette.js";
import { AXIS, pips } from "./pips.js";
import { glyph, RANKS } from "./ranks.js";
import { SUITS, sign, suitColour } from "./suits.js";
import { moved, place } from "./svg.js";

/** @typedef {import("./suits.js").Suit} Suit */

const BODY = `<rect x=".5" y=".5" width="99" height="139" rx="8" fill="${PAPER}" stroke="${EDGE}"/>`;
const ROUND = '<path d="M7-7A10 10 0 1 0 9.6 3L6 2A6.3 6.3 0 1 1 4.4-4.4L1.5-1.5H10.5V-10.5z"/>';

/**
 * @param {string} id
 * @param {string} content
 * @param {string} [colour]
 */
function symbol(id, content, colour) {
  const ink = colour ? ` color="${colour}" fill="${colour}"` : "";
  return `<symbol id="ks-${id}" viewBox="0 0 100 140"${ink}>${BODY}${content}</symbol>`;
}

/**
 * @param {string} name
 * @param {string} content
 * @param {string} colour
 */
function square(name, content, colour) {
  return `<symbol id="ks-sign-${name}" viewBox="-12 -12 24 24" fill="${colour}">${content}</symbol>`;
}

/**
 * The full face and the small face of one card.
 * @param {string} rank
 * @param {Suit} suit
 */
function faces(rank, suit) {
  const colour = suitColour(suit);
  const full = [
    place(sign(suit), 17, 54, 1.2),
    place(sign(suit), 90, 108, -0.55),
    place(glyph(rank), 17, 22),
    place(glyph(rank), 90, 124, -0.5),
    isCourt(rank) ? place(court(rank), AXIS, 70) : pips(rank, suit),
  ];
  const small = place(sign(suit), 50, 104, 2.7) + place(glyph(rank), 50, 39, 2);
  return symbol(rank + suit, full.join(""), colour) + symbol(`small-${rank}${suit}`, small, colour);
}

/**
 * The symbols `ks-7S` and `ks-small-7S` for each card, and `ks-back`. Show one with
 * `<svg viewBox="0 0 100 140"><use href="#ks-7S"/></svg>`. The signs, such as `ks-sign-H`, are square.
 * @returns {string}
 */
export function deckSprite() {
  return [
    // Not displayed, so the browser styles only the cards in use. A gradient would not work here.
    '<svg aria-hidden="true" style="display:none">',
    ...SUITS.flatMap((suit) => RANKS.map((rank) => faces(rank, suit))),
    symbol("JOKER", jokerFace(), BLUE),
    symbol("small-JOKER", smallJokerFace(), BLUE),
    ...SUITS.map((suit) => square(suit, sign(suit), suitColour(suit))),
    square("clockwise", ROUND, BLUE),
    square("anticlockwise", moved(ROUND, "scale(-1 1)"), BLUE),
    symbol("back", `<g transform="translate(50 70)">${backPanel()}</g>`),
    "</svg>",
  ].join("");
}
