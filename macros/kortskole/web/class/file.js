// The file that keeps the results when the browser does not.

import { bare, isCard } from "./card.js";
import { findCards } from "./links.js";

/** @import { Card } from "./card.js" */
/** @import { Found } from "./links.js" */

const [KIND, VERSION] = ["kortskole-class", 1];
/** In bytes. A browser keeps no more than this. */
export const LARGEST_FILE = 5_000_000;

/** @param {Card[]} cards a line each */
export function fileOf(cards) {
  const lines = cards.map((card) => JSON.stringify(bare(card)));
  return `{"kind":"${KIND}","version":${VERSION},"cards":[\n${lines.join(",\n")}\n]}\n`;
}

/**
 * Any other text is searched for links, such as the answers to a form.
 * @param {string} text
 * @returns {Promise<{found: Found[], isOurs: boolean, isNewer?: boolean}>}
 */
export async function readFile(text) {
  const whole = parsed(text);
  const isOurs = whole?.kind === KIND || text.includes(`"kind":"${KIND}"`);
  if (!isOurs) return { found: await findCards(text), isOurs };
  if (whole?.version > VERSION) return { found: [], isOurs, isNewer: true };
  // A file that is cut short or damaged still has its other lines.
  const lines = text.trimEnd().split("\n").slice(1);
  const salvaged = lines
    .filter((line) => line.trim() !== "]}")
    .map((line) => parsed(line.replace(/,\s*$/, "")));
  const cards = /** @type {unknown[]} */ (Array.isArray(whole?.cards) ? whole.cards : salvaged);
  const found = cards.map((card, at) =>
    isCard(card)
      ? { line: at + 2, card }
      : { line: at + 2, fault: /** @type {const} */ ("damaged") },
  );
  // It may have broken off just at the end of a line.
  const isCut = !whole && found.every((each) => each.card);
  return { found: isCut ? [...found, { line: cards.length + 2, fault: "cut" }] : found, isOurs };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
