// How well each rule is known, as a list whose lines lead to practice on that rule.

import { escaped, tag } from "../html.js";
import { withQueries } from "../site/address.js";
import { learnt } from "../site/learning.js";
import { doneMark } from "../site/progress.js";
import { texts } from "../site/settings.js";
import { filled } from "../text.js";
import { isKnown, KNOWN, NEW } from "./memory.js";

/** @typedef {{id: string, title: string, isMain: boolean, switch?: string}} Rule */

/**
 * @param {string} game
 * @param {Rule[]} rules
 */
export function meters(game, rules) {
  const items = rules.map(({ id, title }) => {
    const standing = learnt(game).rules[id] ?? NEW;
    const count = Math.min(KNOWN, standing.points);
    const said = isKnown(standing)
      ? texts.practice_rule_known
      : filled(texts.practice_rule_part, { count, total: KNOWN });
    const attributes = {
      href: withQueries(location.href, { rule: id, seed: null }).href,
      "data-control": "choose_rule",
      "data-known": isKnown(standing) && "",
      "data-meter": id,
      "aria-label": `${title}: ${said}`,
      style: `--known:${count / KNOWN}`,
    };
    const html = tag("span", {}, escaped(title)) + (isKnown(standing) ? doneMark(true) : "");
    return tag("li", {}, tag("a", attributes, html));
  });
  return tag("ul", { class: "ks-meters" }, items.join(""));
}

/**
 * @param {string} game
 * @param {Rule[]} rules
 */
export function howManyKnown(game, rules) {
  const known = rules.filter(({ id }) => isKnown(learnt(game).rules[id] ?? NEW)).length;
  if (known === rules.length) return texts.practice_all_known;
  // "None" would only discourage, and the meters show that the reader is on the way.
  return known > 0
    ? filled(texts.practice_known, { known, total: rules.length })
    : texts.practice_fill;
}
