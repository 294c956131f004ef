// The overview as HTML.

import { isMixed, outcomeOfRule, tasksIn } from "../assignment/outcomes.js";
import { titleOfRule } from "../assignment/syllabus.js";
import { dateOf, signFor, wordsFor } from "../assignment/words.js";
import { escaped, tag } from "../html.js";
import { texts } from "../site/settings.js";
import { filled } from "../text.js";
import { gameWords } from "./csv.js";

/** @import { Tally } from "../assignment/outcomes.js" */
/** @import { Overview } from "./overview.js" */

/** With more rules than this, their titles stand on end. */
const FEW_COLUMNS = 5;

/**
 * @param {Overview} overview
 * @param {Set<string>} fresh the pupils whose cards have just come
 */
export function tableOf({ columns, rows, mostMissed, hasGames }, fresh) {
  const rules = columns.map(({ rule }) => rule);
  const games = hasGames ? [texts.class_first_game] : [];
  const heading = (/** @type {string} */ text, attributes = {}) =>
    tag("th", { scope: "col", ...attributes }, tag("span", {}, escaped(text)));
  const worst = columns.map((column) => mostMissed.includes(column) && "");
  const head = [
    heading(texts.class_pupil),
    ...rules.map((rule, at) =>
      heading(titleOfRule(rule, rules), { "data-column": rule, "data-most-missed": worst[at] }),
    ),
    ...[...games, texts.kit_solved].map((text) => heading(text, { "data-column": "" })),
    heading(texts.class_date),
    tag("td", {}),
  ];
  const sums = [
    tag("th", { scope: "row" }, escaped(texts.class_missed_by)),
    ...columns.map(({ missed }, at) => tag("td", { "data-most-missed": worst[at] }, `${missed}`)),
    tag("td", {}).repeat(games.length + 3),
  ];
  /** Thousands of cells have only a few tallies between them. @type {Record<string, string>} */
  const known = {};
  const cellOnce = (/** @type {Tally | undefined} */ tally) => (known[`${tally}`] ??= cell(tally));
  const body = rows.map(({ card, label, tallies }) => {
    const isPlayed = card.games[0] === card.games[1];
    const game = signFor(isPlayed ? "first" : "ahead", gameWords(card.games));
    const removal = filled(texts.class_remove, { name: label });
    const button = { type: "button", "data-job": "remove", "aria-label": removal, title: removal };
    const cells = [
      tag("th", { scope: "row" }, tag("bdi", {}, escaped(label))),
      ...tallies.map(cellOnce),
      ...games.map(() => tag("td", {}, game)),
      tag("td", {}, card.tasks.join("/")),
      tag("td", {}, escaped(dateOf(card.day))),
      tag("td", {}, tag("button", button, escaped(texts.class_remove_short))),
    ];
    const attributes = { "data-pupil": card.pupil, "data-fresh": fresh.has(card.pupil) && "" };
    return tag("tr", attributes, cells.join(""));
  });
  // The sums come first, where they are seen however long the class is.
  const top = tag("tr", { class: "ks-class-sums" }, sums.join(""));
  const parts =
    tag("thead", {}, tag("tr", {}, head.join(""))) + tag("tbody", {}, top + body.join(""));
  const attributes = {
    class: "ks-class-table",
    "data-columns": rules.length > FEW_COLUMNS ? "many" : "few",
    style: `--columns:${rules.length + games.length + 1}`,
  };
  return tag("table", attributes, parts);
}

/** @param {Tally | undefined} tally */
function cell(tally) {
  if (!tally)
    return tag("td", {}, tag("span", { class: "ks-unseen" }, escaped(texts.class_not_asked)));
  const [outcome, total] = [outcomeOfRule(tally), tasksIn(tally)];
  const share = isMixed(tally) ? tag("small", {}, `${tally[0]}/${total}`) : "";
  return tag("td", {}, signFor(outcome, wordsFor(outcome)) + share);
}
