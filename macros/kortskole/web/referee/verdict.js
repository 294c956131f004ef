// The verdict under the felt.

import { escaped, icon, tag, withCards } from "../html.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { renderStrip } from "../table/answer.js";

/**
 * The reply of `cardrules.bridge.referee`. An impossible table has only the first three.
 * @typedef {object} Verdict
 * @property {"yes" | "no" | "who" | "impossible"} kind
 * @property {string} headline
 * @property {string} why
 * @property {string} [next]
 * @property {string} [rule]
 * @property {import("../types.js").Answer["ranks"]} [ranks]
 * @property {{text: string}[]} [houseRules]
 * @property {string | null} [unchanged]
 * @property {string | null} [judgedBy]
 */

/** The lessons' kinds of answer, whose colours and icons these borrow. */
const LOOKS = { yes: "good", no: "refused", who: "note", impossible: "out_of_reach" };

/**
 * @param {HTMLElement} status
 * @param {Verdict} verdict
 */
export function showVerdict(status, verdict) {
  const { kind, headline, why, next, rule, ranks, houseRules = [] } = verdict;
  const changes = houseRules.map(({ text }) => text);
  const smallPrint = [...changes, verdict.unchanged, verdict.judgedBy];
  const head = [
    icon(LOOKS[kind]),
    tag("b", {}, `${named(headline)} `),
    rule ? ruleLink(rule, changes) : "",
  ];
  const parts = [
    tag("p", { class: "ks-ref-headline" }, head.join("")),
    tag("p", {}, named(next ? `${why} ${next}` : why)),
    ranks ? renderStrip(ranks) : "",
    ...smallPrint.map((text) => (text ? tag("p", { class: "ks-allowed" }, named(text)) : "")),
  ];
  status.dataset.answer = LOOKS[kind];
  status.dataset.verdict = kind;
  status.innerHTML = tag("div", {}, parts.join(""));
}

/**
 * @param {HTMLElement} status
 * @param {string} html empty for nothing at all
 */
export function showNote(status, html) {
  delete status.dataset.verdict;
  if (html) status.dataset.answer = "note";
  else delete status.dataset.answer;
  status.innerHTML = html && icon("note") + tag("p", {}, html);
}

/** @param {string} text */
function named(text) {
  return withCards(text, settings.cardNames);
}

/**
 * @param {string} rule
 * @param {string[]} changes
 */
function ruleLink(rule, changes) {
  if (!settings.rules[rule]) return "";
  const href = siteUrl(settings.rules[rule]).href;
  const attributes = { class: "ks-why", href, "data-allowed": JSON.stringify(changes) };
  return tag("a", attributes, escaped(texts.read_rule));
}
