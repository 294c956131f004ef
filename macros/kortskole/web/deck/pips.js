/** The middle of an ace or a number card. */

import { GOLD } from "./palette.js";
import { sign } from "./suits.js";
import { disc, group, line, moved, place, shape } from "./svg.js";

/** @typedef {import("./suits.js").Suit} Suit */

/** Right of the card's middle, clear of the 32-unit strip that shows when cards are fanned. */
export const AXIS = 57;
const ASIDE = 13;
/** Smaller than the index's suit, so that a child who counts pips leaves that one out. */
const PIP = 0.85;

/**
 * The traditional arrangements: how far down the pairs are, and the single pips on the axis.
 * @type {Record<string, {pairs?: number[], singles?: number[], size?: number}>}
 */
const LAYOUTS = {
  2: { singles: [32, 108], size: 1.4 },
  3: { singles: [32, 70, 108], size: 1.4 },
  4: { pairs: [26, 114] },
  5: { pairs: [26, 114], singles: [70] },
  6: { pairs: [26, 70, 114] },
  7: { pairs: [26, 70, 114], singles: [48] },
  8: { pairs: [26, 70, 114], singles: [48, 92] },
  9: { pairs: [18, 52, 88, 122], singles: [70] },
  10: { pairs: [18, 52, 88, 122], singles: [35, 105] },
};

const STAR = shape("M0-10Q1.5-1.5 8 0Q1.5 1.5 0 10Q-1.5 1.5-8 0Q-1.5-1.5 0-10", GOLD);
const CURL = group(
  line("M0-32C3-42 16-43 16-36C16-31 9-31 10-36", GOLD, 2),
  shape(`M0-37Q6-45 0-53z${disc(21, -32, 1.6)}`, GOLD),
);
const SCROLLS = ["1", "-1 1", "-1", "1 -1"].map((mirror) => moved(CURL, `scale(${mirror})`));

/**
 * Those in the lower half are upside down.
 * @param {string} rank 2 to 10, or A
 * @param {Suit} suit
 */
export function pips(rank, suit) {
  if (rank === "A") return place(group(...SCROLLS, place(sign(suit), 0, 0, 2.3), STAR), AXIS, 70);
  const { pairs = [], singles = [], size = PIP } = LAYOUTS[rank];
  const pip = (/** @type {number} */ x, /** @type {number} */ y) =>
    place(sign(suit), x, y, y > 70 ? -size : size);
  return [
    ...pairs.flatMap((y) => [pip(AXIS - ASIDE, y), pip(AXIS + ASIDE, y)]),
    ...singles.map((y) => pip(AXIS, y)),
  ].join("");
}
