// A card as a link. All of it is in the fragment, which a browser sends to no host.

import { pack, Unpackable, unpack } from "../site/packed.js";
import { FIELDS, isCard } from "./card.js";

/** @import { Card, Fault } from "./card.js" */

/** @typedef {{line: number, card?: Card, fault?: Fault}} Found either a card, or why there is none */

const VERSION = "1";
export const MOST_LETTERS = 2_500;
/** When unpacked. */
export const MOST_BYTES = 16_000;
/** Of pasted text, in characters. */
export const LONGEST_TEXT = 2_000_000;
/** A mail program may have escaped the link inside one of its own, or cut it inside the word. */
const START = /(?:#|%23)card(?:=|%3D)|\/class\/#(?:c|ca|car|card)?(?![\w=%])/gi;
/** @type {Record<Unpackable["reason"], Fault>} */
const FAULTS = { cut: "cut", damaged: "damaged", large: "oversized", old: "unsupported" };

/**
 * Rejects if the browser cannot pack, or if no teacher's page would take the card.
 * @param {URL} page the overview
 * @param {Card} card
 */
export async function cardLink(page, card) {
  const payload = VERSION + (await pack(JSON.stringify(FIELDS.map((field) => card[field]))));
  const { fault } = await read(payload);
  if (fault) throw new RangeError(`The card is ${fault}.`);
  return `${page.href}#card=${payload}`;
}

/**
 * Each card's link in a text, whatever stands round it.
 * @param {string} text
 * @returns {Promise<Found[]>}
 */
export function findCards(text) {
  const starts = [...text.matchAll(START)];
  let line = 1;
  const found = starts.map(async ({ index, 0: start }, at) => {
    line += text.slice(starts[at - 1]?.index ?? 0, index).split("\n").length - 1;
    const rest = text.slice(index + start.length, starts[at + 1]?.index);
    return { line, ...(await readWrapped(rest)) };
  });
  return Promise.all(found);
}

/** @param {string} text a payload and what follows it. A mail may have broken it over quoted lines. */
async function readWrapped(text) {
  const letters = (/** @type {string} */ some) => some.match(/^[\w-]*/)?.[0] ?? "";
  const straight = await read(letters(text));
  if (straight.fault !== "cut") return straight;
  const joined = await read(letters(text.replace(/[\s>]+/g, "")).slice(0, MOST_LETTERS));
  return joined.card ? joined : straight;
}

/**
 * @param {string} payload
 * @returns {Promise<{card?: Card, fault?: Fault}>}
 */
async function read(payload) {
  if (!payload) return { fault: "cut" };
  if (payload[0] !== VERSION) return { fault: /^[2-9]/.test(payload) ? "newer" : "damaged" };
  if (payload.length > MOST_LETTERS) return { fault: "oversized" };
  try {
    const values = JSON.parse(await unpack(payload.slice(1), MOST_BYTES));
    const card = Object.fromEntries(FIELDS.map((field, at) => [field, values[at]]));
    return values.length === FIELDS.length && isCard(card) ? { card } : { fault: "damaged" };
  } catch (error) {
    return { fault: error instanceof Unpackable ? FAULTS[error.reason] : "damaged" };
  }
}
