// An overview for a spreadsheet. A Norwegian one parts its columns at semicolons, since the comma
// is its decimal sign, and reads æ, ø and å rightly only after a byte order mark.

import { outcomeOfRule } from "../assignment/outcomes.js";
import { titleOfRule } from "../assignment/syllabus.js";
import { isoDate, wordsFor } from "../assignment/words.js";
import { texts } from "../site/settings.js";

/** @import { Overview } from "./overview.js" */

const MONTH =
  "jan(uar|uary)?|feb(ruar|ruary)?|mar(s|ch)?|apr(il)?|ma[iy]|jun[ie]?|jul[iy]?|aug(ust)?|" +
  "sept?(ember)?|o[kc]t(ober)?|nov(ember)?|de[sc](ember)?";
/** A formula or a number begins with no letter. "Jan 2" and "Sann" would be a date and a truth. */
const NOT_PLAINLY_TEXT = new RegExp(
  `^(\\P{L}|(${MONTH})[\\s.,/-]*\\d|(true|false|sann|usann)$)`,
  "iu",
);

/** @param {Overview} overview */
export function csvOf({ columns, rows, hasGames }) {
  const rules = columns.map(({ rule }) => rule);
  const head = [texts.class_pupil, texts.class_date, texts.kit_solved, texts.class_tasks];
  if (hasGames) head.push(texts.class_first_game);
  const lines = rows.map(({ card, label, tallies }) => [
    asText(label),
    isoDate(card.day),
    // Two columns, since "3 / 4" would be a date.
    ...card.tasks,
    ...(hasGames ? [asText(gameWords(card.games))] : []),
    ...tallies.map((tally) => (tally ? asText(wordsFor(outcomeOfRule(tally))) : "")),
  ]);
  const titles = [...head, ...rules.map((rule) => titleOfRule(rule, rules))].map(asText);
  return `\ufeff${[titles, ...lines].map((cells) => `${cells.join(";")}\r\n`).join("")}`;
}

/** @param {[number, number]} games */
export function gameWords([played, total]) {
  return played === total ? texts.class_played : texts.result_missed;
}

/**
 * An apostrophe stands before what a spreadsheet would run or turn into something else.
 * @param {string} text
 */
export function asText(text) {
  return `"${NOT_PLAINLY_TEXT.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
