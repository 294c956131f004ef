// The words and signs that the result card and the overview share.

import { tag } from "../html.js";
import { settings, texts } from "../site/settings.js";

/** @import { Outcome } from "./outcomes.js" */

const A_DAY = 86_400_000;
/** Each has a shape of its own, so that neither colour nor a colour printer is needed. */
const SIGNS = { first: "✓", helped: "◐", missed: "✕", ahead: "–" };

/** @param {Outcome} outcome */
export function wordsFor(outcome) {
  return texts[`result_${outcome}`];
}

/**
 * @param {Outcome} outcome
 * @param {string} [label] what a screen reader says, unless the words stand beside it
 */
export function signFor(outcome, label) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return tag("span", { class: "ks-outcome", "data-outcome": outcome, ...spoken }, SIGNS[outcome]);
}

/** @param {number} day since 1970 */
export function isoDate(day) {
  return new Date(day * A_DAY).toISOString().slice(0, 10);
}

/** @type {Intl.DateTimeFormat | undefined} */
let format;

/** @param {number} day since 1970 */
export function dateOf(day) {
  // Plain English would be American, and the site's is British.
  const locale = settings.language === "en" ? "en-GB" : settings.language.replace("_", "-");
  format ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return format.format(day * A_DAY);
}
