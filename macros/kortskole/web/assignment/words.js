// The words and signs that the result card and the overview share.

import { escaped, tag } from "../html.js";
import { settings, texts } from "../site/settings.js";

/** @import { Outcome } from "./outcomes.js" */

const A_DAY = 86_400_000;
/** Each has a shape of its own, so that neither colour nor a colour printer is needed. */
const SIGNS = { first: "✓", helped: "◐", missed: "✕", ahead: "–" };

/** @param {Outcome} outcome */
export function wordsFor(outcome) {
  return texts[`result_${outcome}`];
}

/** @param {Outcome} outcome the words must stand beside it, seen or not */
export function signFor(outcome) {
  const attributes = { class: "ks-outcome", "data-outcome": outcome, "aria-hidden": "true" };
  return tag("span", attributes, escaped(SIGNS[outcome]));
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
