// A table as this site's pages have it: in the page's language, with the engine and a Hint button.

import { all, mayAnimate, one } from "../dom.js";
import { isReady, Unavailable } from "../engine/client.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { Table } from "../table/table.js";

/** @import { Options } from "../table/options.js" */

/**
 * @param {HTMLElement} root a lesson's or a whole game's `.ks-scenario`
 * @param {Pick<Options, "view" | "isOpen" | "act">} own
 */
export function pageTable(root, own) {
  const table = new Table(root, {
    ...own,
    cardNames: settings.cardNames,
    texts: {
      pickFirst: texts.pick_first,
      moveWaits: texts.kept,
      hintWaits: texts.loading,
      why: texts.why,
      readRule: texts.read_rule,
    },
    ruleUrl: (rule) => settings.rules[rule] && siteUrl(settings.rules[rule]).href,
    mayAnimate,
    isReady,
    explain,
    onMove: () => root.dispatchEvent(new Event("kortskole-move", { bubbles: true })),
    onAnswer: () => revealAnswer(root),
    onHints: (hasMore) => {
      for (const label of all(root, "[data-control=hint] span"))
        label.textContent = hasMore ? texts.more_hint : texts.hint;
    },
  });
  repeatEarlyTaps(table.surface.felt);
  return table;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Unavailable) return texts.needs_engine;
  console.warn(error);
  return texts.crashed;
}

/**
 * Scroll just enough for the answer to be seen, if the reader is at this table.
 * @param {HTMLElement} root
 */
function revealAnswer(root) {
  const felt = one(root, ".ks-felt").getBoundingClientRect();
  const isCutOff = one(root, "[role=status]").getBoundingClientRect().bottom > innerHeight;
  if (!isCutOff || felt.top > innerHeight * 0.75) return;
  const behavior = mayAnimate() ? "smooth" : "instant";
  one(root, ".ks-controls").scrollIntoView({ block: "nearest", behavior });
}

/** @param {HTMLElement & {earlyTaps?: HTMLElement[] | null}} felt see the theme's `first.js` */
async function repeatEarlyTaps(felt) {
  const taps = felt.earlyTaps ?? [];
  felt.earlyTaps = null;
  // The table's owner must first have finished making it.
  await Promise.resolve();
  for (const element of taps) element.click();
}
