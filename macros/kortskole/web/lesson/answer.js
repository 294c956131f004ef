// The answer under the table.

import { escaped, icon, tag, withCards } from "../html.js";
import { settings, siteUrl, texts } from "../site/settings.js";

/** @import { Answer, Scene } from "../types.js" */

/**
 * @param {HTMLElement} status
 * @param {Answer} answer
 */
export function showAnswer(status, { kind, text, earlier, rule, ranks, houseRules = [] }) {
  const unseen = [earlier, kind === "solved" && texts.solved].filter(Boolean).join(" ");
  const words = [
    unseen && tag("span", { class: "ks-unseen" }, `${withCards(unseen, settings.cardNames)} `),
    withCards(text, settings.cardNames),
    rule && ` ${ruleLink(rule, kind === "hint" ? texts.read_rule : texts.why, houseRules)}`,
  ];
  const parts = [
    tag("p", {}, words.filter(Boolean).join("")),
    ranks && rankStrip(ranks),
    houseRules[0] && tag("p", { class: "ks-allowed" }, escaped(houseRules[0].text)),
  ];
  status.dataset.answer = kind;
  status.innerHTML = icon(kind) + tag("div", {}, parts.filter(Boolean).join(""));
}

/**
 * How to play, for a table where nothing has happened yet.
 * @param {Scene} scene
 */
export function instructions({ view, choices, step }) {
  if (step) return texts.how_to_step;
  if (choices.length > 0) return texts.how_to_choose;
  if (view.picks.length > 0) return texts.how_to_pick;
  return view.taps.some((tap) => tap.repeats) ? texts.how_to_deal : texts.how_to_move;
}

/**
 * @param {string} rule
 * @param {string} label
 * @param {NonNullable<Answer["houseRules"]>} houseRules
 */
function ruleLink(rule, label, houseRules) {
  const attributes = {
    class: "ks-why",
    href: siteUrl(settings.rules[rule]).href,
    "data-allowed": JSON.stringify(houseRules.map(({ text }) => text)),
  };
  return tag("a", attributes, escaped(label));
}

/** @param {NonNullable<Answer["ranks"]>} ranks */
function rankStrip({ name, strip }) {
  const marks = strip.map(({ label, fits }) =>
    tag("span", { class: fits && "ks-fits" }, escaped(label)),
  );
  return tag("div", { class: "ks-ranks", role: "img", "aria-label": name }, marks.join(""));
}
