// Saying at once that something is not being saved, and why.

import { closest, fromHtml } from "../dom.js";
import { escaped, tag } from "../html.js";
import { symbol } from "../sharing/icons.js";
import { filled } from "../text.js";
import { texts } from "./settings.js";
import { stores } from "./store.js";

/** @import { Store } from "./store.js" */

/** @type {Set<Store<any>>} */
const troubled = new Set();
/** What the reader has read and closed. @type {Set<string>} */
const closed = new Set();
/** It lies over the page, since a notice that moved the table would spoil a race or a drag. */
let banner = /** @type {HTMLElement | undefined} */ (undefined);
let shown = "";

export function tellOfUnsaved() {
  stores.addEventListener("change", (event) => tellOf(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Store<any>} store if all is well with it, what was said of it is taken back */
export function tellOf(store) {
  troubled.add(store);
  for (const each of troubled) if (each.keeps) troubled.delete(each);
  const text = [...troubled].map(wordsFor).find((words) => words && !closed.has(words)) ?? "";
  if (text === shown) return;
  shown = text;
  banner?.remove();
  if (!text) return;
  const meant = [...troubled].filter((each) => wordsFor(each) === text);
  banner = fromHtml(render(text, meant.some(isUnreadable)));
  banner.addEventListener("click", ({ target }) => {
    const job = closest(target, "button")?.dataset.job;
    if (job === "close") closed.add(text);
    if (job === "afresh")
      for (const each of troubled)
        if (wordsFor(each) === text && isUnreadable(each)) each.startAfresh();
    tellOf(store);
  });
  document.body.append(banner);
}

/** @param {Store<any>} store */
function isUnreadable({ trouble }) {
  return trouble === "damaged" || trouble === "newer";
}

/** @param {Store<any>} store */
function wordsFor({ name, trouble }) {
  // The page of results has its own words, and its own way to start afresh.
  if (name === "class") return "";
  const isGame = name.includes("game.");
  // Blocked storage is the reader's choice, and each page says in its place what is not kept.
  if (trouble === "blocked") return isGame ? texts.game_not_kept : "";
  const other = name.startsWith("house-rules") ? texts.unsaved_rules : texts.unsaved_progress;
  const what = isGame ? texts.unsaved_game : name.includes("task") ? texts.unsaved_tasks : other;
  return trouble && filled(texts[`unsaved_${trouble}`], { what });
}

/**
 * @param {string} text
 * @param {boolean} offersAfresh
 */
function render(text, offersAfresh) {
  const afresh = { type: "button", class: "ks-control ks-next", "data-job": "afresh" };
  const close = { type: "button", "data-job": "close", "aria-label": texts.close };
  const parts = [
    tag("p", {}, escaped(text)),
    offersAfresh ? tag("button", afresh, escaped(texts.unsaved_afresh)) : "",
    tag("button", close, symbol("close")),
  ];
  return tag("div", { class: "ks-unsaved md-typeset", role: "alert" }, parts.join(""));
}
