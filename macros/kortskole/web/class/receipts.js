// Telling the teacher what became of the cards that were taken in.

import { texts } from "../site/settings.js";
import { filled } from "../text.js";
import { MOST_CARDS } from "./register.js";

/** @import { Found } from "./links.js" */
/** @import { Receipt } from "./register.js" */

const MOST_FAULTS = 10;

/**
 * @param {Receipt[]} receipts
 * @returns {string[]}
 */
export function sayReceipts(receipts) {
  // A second pupil may have typed their name on the first one's card.
  const renamed = receipts.flatMap(({ fate, card, before }) =>
    fate === "later" && before && before.name !== card.name
      ? filled(texts.class_renamed, { name: card.name, before: before.name })
      : [],
  );
  const most = MOST_CARDS;
  if (receipts.length === 1) {
    const [{ fate, card }] = receipts;
    return [filled(texts[`class_one_${fate}`], { name: card.name, most }), ...renamed];
  }
  const counts = ["new", "later", "same", "earlier", "no_room"].flatMap((fate) => {
    const count = receipts.filter((receipt) => receipt.fate === fate).length;
    return count > 0 ? filled(texts[`class_many_${fate}`], { count, most }) : [];
  });
  return [...counts, ...renamed.slice(0, MOST_FAULTS)];
}

/**
 * @param {Found[]} found
 * @param {boolean} hasLines whether they were found in a text
 * @returns {string[]}
 */
export function sayFaults(found, hasLines) {
  const faults = found.flatMap(({ line, fault }) => {
    if (!fault) return [];
    const text = texts[`class_${fault}`];
    return hasLines ? filled(texts.class_line, { line, fault: text }) : text;
  });
  const count = faults.length - MOST_FAULTS;
  return count > 0
    ? [...faults.slice(0, MOST_FAULTS), filled(texts.class_more_faults, { count })]
    : faults;
}
