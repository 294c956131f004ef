/** The four suit signs, each about 20 units square around the origin, in the current colour. */

import { BLACK, RED } from "./palette.js";

/** @typedef {"S" | "H" | "D" | "C"} Suit */

/** @type {readonly Suit[]} */
export const SUITS = ["S", "H", "D", "C"];

/**
 * The spade is one sharp mass and the club three deeply parted leaves, so that their outlines
 * still differ at a few pixels.
 * @type {Record<Suit, string>}
 */
const OUTLINES = {
  S: "M0-11C2.5-6.5 9-3 9 2.5C9 7.5 3 8.5 1 4.5Q1.3 8.5 4 10.5H-4Q-1.3 8.5-1 4.5C-3 8.5-9 7.5-9 2.5C-9-3-2.5-6.5 0-11z",
  H: "M0 10C-3 5-9.6 1-9.6-4.3C-9.6-10.5-1.8-11.3 0-5.3C1.8-11.3 9.6-10.5 9.6-4.3C9.6 1 3 5 0 10z",
  D: "M0-11Q3.7-5 8.6 0Q3.7 5 0 11Q-3.7 5-8.6 0Q-3.7-5 0-11z",
  C: "M-1.7-2A4.5 4.5 0 1 1 1.7-2L1 .2L2.4-.3A4.5 4.5 0 1 1 1.5 3.5H.8Q1 8.5 4 10.5H-4Q-1 8.5-.8 3.5H-1.5A4.5 4.5 0 1 1-2.4-.3L-1 .2z",
};

/** @param {Suit} suit */
export function suitColour(suit) {
  return suit === "H" || suit === "D" ? RED : BLACK;
}

/** @param {Suit} suit */
export function sign(suit) {
  return `<path d="${OUTLINES[suit]}"/>`;
}
